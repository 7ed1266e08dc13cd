#pragma once

#include "ui/document/document.h"
#include "ui/files/exporter.h"
#include "ui/print/flawed_puzzles.h"
#include "ui/print/print_dialog.h"

namespace lowbit {

/// Carries out the commands Print, which shows a preview, and Export PDF.
class Printing : public QObject {
    Q_OBJECT

public:
    /// Returns a record's grade if it is already known. Grading the hardest puzzles again would
    /// delay the printing.
    using KnownGrade = std::function<std::optional<Grade>(RecordIndex)>;

    Printing(const Document& document, Exporter& exporter, Notifier& notifier,
             KnownGrade knownGrade, QWidget* window, QObject* parent = nullptr)
        : QObject(parent), document_(&document), exporter_(&exporter), notifier_(&notifier),
          knownGrade_(std::move(knownGrade)), window_(window) {}

    void print(const PrintDialog::Choices& choices);
    void exportPdf(const PrintDialog::Choices& choices);

private:
    using RequestHandler = std::function<void(const BookletRequest&)>;

    /// Asks what to print, warns about flawed puzzles, and then calls `proceed`.
    void ask(const QString& title, const QString& acceptText, const PrintDialog::Choices& choices,
             const RequestHandler& proceed);
    void confirmFlaws(const BookletRequest& request, const FlawedPuzzles& flawed,
                      const RequestHandler& proceed);

    const Document* document_;
    Exporter* exporter_;
    Notifier* notifier_;
    KnownGrade knownGrade_;
    QWidget* window_;
    /// The booklet title that the user gave last, and the document that it was for.
    std::pair<Document::Id, QString> lastTitle_;
    Job<FlawedPuzzles> checking_;
    Job<Booklet> job_;
};

} // namespace lowbit
