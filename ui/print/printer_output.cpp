#include "ui/print/printer_output.h"

#include "ui/document/file_io.h"
#include "ui/print/page_order.h"

#include <QFileInfo>
#include <QLineEdit>
#include <QPrintDialog>
#include <QPrinter>
#include <QTemporaryDir>

namespace lowbit {
namespace {

/// Returns whether Qt's print dialog has already asked the user about overwriting the file at
/// `path`. If the user types a name without a folder, the dialog looks for an existing file in the
/// working folder, but prints to the home folder. In that case the dialog has not checked `path`.
bool hasAskedToReplace(const QPrintDialog& dialog, const QString& path) {
    const auto* typed = dialog.findChild<QLineEdit*>("filename");
    return typed != nullptr && QFileInfo(typed->text()) == QFileInfo(path);
}

} // namespace

void PrinterOutput::print(const BookletRequest& request) {
    const int pageCount = request.options.pageCount(request.puzzles.size());
    const auto printer = std::make_shared<QPrinter>(QPrinter::HighResolution);
    printer->setDocName(request.title());
    printer->setPageSize(QPageSize(request.options.paper));
    printer->setPageMargins(Booklet::margins, QPageLayout::Millimeter);
    auto* dialog = new QPrintDialog(printer.get(), window_);
    openDialog(dialog, [=, this] {
        const std::vector<int> pages = takePageOrder(*printer, pageCount);
        const auto printPages = [=](const Cancelled& cancelled) {
            return request.booklet(cancelled).print(*printer, pages, cancelled);
        };
        if (pages.empty())
            notifier_->warn(
                tr("Nothing was printed, because the last page is page %1.").arg(pageCount));
        else if (printer->outputFileName().isEmpty())
            sendToPrinter(printPages);
        else
            printToFile(printer, printPages, hasAskedToReplace(*dialog, printer->outputFileName()));
    });
}

void PrinterOutput::sendToPrinter(const PrintPages& printPages) {
    notifier_->inform(tr("Printing…"));
    // This job cannot be cancelled. Otherwise printing again, or quitting, would leave a booklet
    // half printed.
    job_.start([printPages](const Cancelled&) { return printPages(neverCancelled); },
               [this](bool isPrinted) {
                   if (isPrinted)
                       notifier_->informBriefly(tr("The pages were sent to the printer."));
                   else
                       notifier_->warn(tr("The printer did not take the pages."));
               });
}

/// Prints to a temporary file, and then lets the Exporter copy the result to the chosen file.
/// QPrinter would overwrite the chosen file without any check.
void PrinterOutput::printToFile(const std::shared_ptr<QPrinter>& printer,
                                const PrintPages& printPages, bool mayReplace) {
    const QString path = printer->outputFileName();
    const auto folder = std::make_shared<QTemporaryDir>();
    const QString temporary = folder->filePath("pages.pdf");
    if (!folder->isValid()) {
        notifier_->warn(tr("The printer did not take the pages."));
        return;
    }
    printer->setOutputFileName(temporary);
    // The lambda captures `folder`, because the temporary folder is deleted when its last shared
    // pointer is destroyed.
    const auto fill = [folder, temporary, printPages](QIODevice& file, const Cancelled& cancelled) {
        const QByteArray pdf = printPages(cancelled) ? readFile(temporary).bytes : QByteArray();
        return !pdf.isEmpty() && file.write(pdf) == pdf.size();
    };
    confirmSaveChoice(
        window_, exporter_->protectingOpenFile({tr("Print to File"), path, {{tr("PDF"), "pdf"}}}),
        {.path = path, .mayReplace = mayReplace},
        [this, fill](const SaveChoice& choice) { exporter_->write(choice.path, fill); });
}

} // namespace lowbit
