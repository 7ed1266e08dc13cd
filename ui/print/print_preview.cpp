#include "ui/print/print_preview.h"

#include "ui/document/file_io.h"
#include "ui/print/page_order.h"

#include <QFileInfo>
#include <QLineEdit>
#include <QPaintEngine>
#include <QTemporaryDir>

namespace lowbit {

PrintPreview::PrintPreview(Booklet booklet, Exporter& exporter, Notifier& notifier, QWidget* window)
    : QPrintPreviewDialog(window), booklet_(std::move(booklet)), exporter_(&exporter),
      notifier_(&notifier) {
    printer()->setResolution(1200);
    printer()->setDocName(booklet_.title());
    printer()->setPageSize(booklet_.paper());
    printer()->setPageMargins(Booklet::margins, QPageLayout::Millimeter);
    connect(this, &QPrintPreviewDialog::paintRequested, this, &PrintPreview::paintPages);
    resize(window->size() * 0.9);
}

void PrintPreview::paintPages(QPrinter* printer) {
    // Qt is asking for the preview on the screen.
    if (printer->paintEngine()->type() == QPaintEngine::Picture) {
        booklet_.print(*printer);
        return;
    }
    const std::vector<int> pages = takePageOrder(*printer, booklet_.pageCount());
    if (pages.empty())
        notifier_->warn(
            tr("Nothing was printed, because the last page is page %1.").arg(booklet_.pageCount()));
    else if (!printer->outputFileName().isEmpty())
        printToFile(*printer, pages);
    else if (!booklet_.print(*printer, pages))
        notifier_->warn(tr("The printer did not take the pages."));
}

/// Prints to a temporary file and exports the result, because QPrinter would overwrite the chosen
/// file without any check.
void PrintPreview::printToFile(QPrinter& printer, const std::vector<int>& pages) {
    const QString path = printer.outputFileName();
    const QTemporaryDir folder;
    printer.setOutputFileName(folder.filePath("pages.pdf"));
    const QByteArray pdf = folder.isValid() && booklet_.print(printer, pages)
                               ? readFile(printer.outputFileName()).bytes
                               : QByteArray();
    if (pdf.isEmpty()) {
        notifier_->warn(tr("The printer did not take the pages."));
        return;
    }
    const auto write = [exporter = exporter_, pdf](const SaveChoice& choice) {
        exporter->write(choice.path, [pdf](QIODevice& file, const Cancelled&) {
            return file.write(pdf) == pdf.size();
        });
    };
    // The call is queued, so that any question about the file is asked after this dialog has
    // closed.
    QMetaObject::invokeMethod(
        exporter_,
        [write, window = parentWidget(),
         request = exporter_->protectingOpenFile({tr("Print to File"), path, {{tr("PDF"), "pdf"}}}),
         choice = SaveChoice{.path = path, .mayReplace = hasQtAskedToReplace(path)}] {
            confirmSaveChoice(window, request, choice, write);
        },
        Qt::QueuedConnection);
}

/// Returns whether Qt's print dialog has asked the user about replacing exactly this file. For a
/// name without a folder, the dialog checks the working folder but prints to the home folder, so it
/// may have checked another file.
bool PrintPreview::hasQtAskedToReplace(const QString& path) const {
    const auto* typed = findChild<QLineEdit*>("filename");
    return typed != nullptr && QFileInfo(typed->text()) == QFileInfo(path);
}

} // namespace lowbit
