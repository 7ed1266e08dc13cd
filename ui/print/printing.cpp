#include "ui/print/printing.h"

#include <QFileInfo>
#include <QPdfWriter>
#include <QPrintPreviewDialog>
#include <QPrinter>

namespace lowbit {
namespace {

constexpr QMarginsF pageMargins(12, 12, 12, 12);

bool writePdf(QIODevice& file, const Booklet& booklet, const Cancelled& cancelled) {
    QPdfWriter pdf(&file);
    pdf.setCreator("Lowbit");
    pdf.setTitle(booklet.title());
    pdf.setPageSize(booklet.paper());
    pdf.setPageMargins(pageMargins, QPageLayout::Millimeter);
    return booklet.print(pdf, cancelled);
}

} // namespace

void Printing::ask(const QString& title, const QString& next, const PrintDialog::Choices& choices,
                   const std::function<void(const BookletOrder&)>& ordered) {
    auto* dialog = new PrintDialog(window_, title, document_->contents(), choices);
    dialog->setAcceptText(next);
    if (title_.first == document_->id() && !title_.second.isEmpty())
        dialog->setTitle(title_.second);
    openDialog(dialog, [=, this, contents = document_->contents(), id = document_->id()] {
        BookletOrder order{
            .contents = contents, .options = dialog->options(), .wording = dialog->wording()};
        for (const RecordIndex index : dialog->records())
            if (contents.holds(index) && contents.isReadable(index))
                order.lines.push_back(
                    {index, id == document_->id() ? knownGrade_(index) : std::nullopt});
        title_ = {id, order.wording.title};
        ordered(order);
    });
}

void Printing::print(const PrintDialog::Choices& choices) {
    ask(tr("Print"), tr("Preview…"), choices, [this](const BookletOrder& order) {
        job_.start([order](const Cancelled& cancelled) { return order.booklet(cancelled); },
                   [this](const Booklet& booklet) { preview(booklet); });
    });
}

void Printing::preview(const Booklet& booklet) {
    const auto printer = std::make_shared<QPrinter>(QPrinter::HighResolution);
    printer->setDocName(booklet.title());
    printer->setPageSize(booklet.paper());
    printer->setPageMargins(pageMargins, QPageLayout::Millimeter);
    auto* dialog = new QPrintPreviewDialog(printer.get(), window_);
    // This connection keeps the printer alive for as long as the dialog is.
    connect(dialog, &QPrintPreviewDialog::paintRequested, dialog, [this, booklet, printer] {
        if (!booklet.print(*printer))
            notifier_->warn(tr("The printer did not take the pages."));
    });
    dialog->resize(window_->size() * 0.9);
    openDialog(dialog, {});
}

void Printing::exportPdf(const PrintDialog::Choices& choices) {
    if (!exporter_->checkFree())
        return;
    ask(tr("Export PDF"), tr("Save As…"), choices, [this](const BookletOrder& order) {
        exporter_->offer(tr("Export PDF"),
                         QFileInfo(order.contents.name()).completeBaseName() + ".pdf", tr("PDF"),
                         [order](QIODevice& file, const Cancelled& cancelled) {
                             return writePdf(file, order.booklet(cancelled), cancelled);
                         });
    });
}

} // namespace lowbit
