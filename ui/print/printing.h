#pragma once

#include "ui/document/document.h"
#include "ui/files/exporter.h"
#include "ui/print/booklet_order.h"
#include "ui/print/print_dialog.h"

namespace lowbit {

/// Print, with a preview, and Export PDF.
class Printing : public QObject {
    Q_OBJECT

public:
    /// A record's grade, if it is known by now. Rating the hardest would keep a page waiting.
    using KnownGrade = std::function<std::optional<Grade>(RecordIndex)>;

    Printing(const Document& document, Exporter& exporter, Notifier& notifier,
             KnownGrade knownGrade, QWidget* window, QObject* parent = nullptr)
        : QObject(parent), document_(&document), exporter_(&exporter), notifier_(&notifier),
          knownGrade_(std::move(knownGrade)), window_(window) {}

    void print(const PrintDialog::Choices& choices);
    void exportPdf(const PrintDialog::Choices& choices);

private:
    void ask(const QString& title, const QString& next, const PrintDialog::Choices& choices,
             const std::function<void(const BookletOrder&)>& ordered);
    void preview(const Booklet& booklet);

    const Document* document_;
    Exporter* exporter_;
    Notifier* notifier_;
    KnownGrade knownGrade_;
    QWidget* window_;
    std::pair<Document::Id, QString> title_; ///< The last one given, and for which text.
    Job<Booklet> job_;
};

} // namespace lowbit
