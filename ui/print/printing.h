#pragma once

#include "ui/document/document.h"
#include "ui/print/flawed_puzzles.h"
#include "ui/print/print_dialog.h"
#include "ui/print/printer_output.h"

namespace lowbit {

/// Shows the print dialog, warns about puzzles that are unreadable or do not have exactly one
/// solution, and then prints the pages or saves a PDF.
class Printing : public QObject {
    Q_OBJECT

public:
    Printing(const Document& document, Exporter& exporter, Notifier& notifier,
             PrintDialog::KnownGrade knownGrade, QWidget* window, QObject* parent = nullptr)
        : QObject(parent), document_(&document), exporter_(&exporter),
          knownGrade_(std::move(knownGrade)), window_(window),
          printer_(exporter, notifier, window) {}

    void print(const PrintDialog::Choices& choices);

private:
    using RequestHandler = std::function<void(const BookletRequest&)>;

    /// Looks for puzzles that are unreadable or do not have exactly one solution, and asks the user
    /// whether to print them. Then it calls `proceed`, unless the user cancels.
    void check(const BookletRequest& request, const RequestHandler& proceed);
    void savePdf(const BookletRequest& request);
    void confirmFlaws(const BookletRequest& request, const FlawedPuzzles& flawed,
                      const RequestHandler& proceed);

    const Document* document_;
    Exporter* exporter_;
    PrintDialog::KnownGrade knownGrade_;
    QWidget* window_;
    PrinterOutput printer_;
    /// The booklet title that the user gave last, and the document that it was for.
    std::pair<Document::Id, QString> lastTitle_;
    Job<FlawedPuzzles> checking_;
};

} // namespace lowbit
