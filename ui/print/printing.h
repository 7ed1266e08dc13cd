#pragma once

#include "core/logic/logic.h"
#include "ui/document/document.h"
#include "ui/files/exporter.h"
#include "ui/print/print_dialog.h"

#include <QDeadlineTimer>

namespace lowbit {

/// Print, with a preview, and Export PDF.
class Printing : public QObject {
    Q_OBJECT

public:
    /// A record's grade, if it is known by now. Rating the hardest would keep a page waiting.
    using KnownGrade = std::function<std::optional<Grade>(RecordIndex)>;

    Printing(const Document& document, Exporter& exporter, KnownGrade knownGrade)
        : document_(&document), exporter_(&exporter), knownGrade_(std::move(knownGrade)) {}

    void print(const PrintDialog::Choices& choices);
    void exportPdf(const PrintDialog::Choices& choices);

private:
    std::optional<Booklet> ask(const QString& title, const QString& next,
                               const PrintDialog::Choices& choices);
    Booklet::Item itemFor(RecordIndex index, QDeadlineTimer patience) const;
    std::optional<Grade> gradeFor(RecordIndex index, QDeadlineTimer patience) const;

    const Document* document_;
    Exporter* exporter_;
    KnownGrade knownGrade_;
};

} // namespace lowbit
