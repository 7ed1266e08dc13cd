#pragma once

#include "ui/document/document.h"
#include "ui/files/exporter.h"
#include "ui/print/flawed_puzzles.h"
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
    using Ordered = std::function<void(const BookletOrder&)>;

    void ask(const QString& title, const QString& next, const PrintDialog::Choices& choices,
             const Ordered& ordered);
    void confirmFlaws(const BookletOrder& order, const FlawedPuzzles& flawed,
                      const Ordered& ordered);

    const Document* document_;
    Exporter* exporter_;
    Notifier* notifier_;
    KnownGrade knownGrade_;
    QWidget* window_;
    std::pair<Document::Id, QString> title_; ///< The last one given, and for which text.
    Job<FlawedPuzzles> checking_;
    Job<Booklet> job_;
};

} // namespace lowbit
