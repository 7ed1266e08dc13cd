#include "ui/print/printing.h"

#include "ui/print/print_preview.h"

#include <QFileInfo>
#include <QPdfWriter>

namespace lowbit {
namespace {

bool writePdf(QIODevice& file, const Booklet& booklet, const Cancelled& cancelled) {
    QPdfWriter pdf(&file);
    pdf.setCreator("Lowbit");
    pdf.setTitle(booklet.title());
    pdf.setPageSize(booklet.paper());
    pdf.setPageMargins(Booklet::margins, QPageLayout::Millimeter);
    return booklet.print(pdf, cancelled);
}

} // namespace

void Printing::ask(const QString& title, const QString& next, const PrintDialog::Choices& choices,
                   const Ordered& ordered) {
    auto* dialog = new PrintDialog(window_, title, document_->contents(), choices);
    dialog->setAcceptText(next);
    if (title_.first == document_->id() && !title_.second.isEmpty())
        dialog->setTitle(title_.second);
    openDialog(dialog, [=, this, contents = document_->contents(), id = document_->id()] {
        BookletOrder order{
            .contents = contents, .options = dialog->options(), .wording = dialog->wording()};
        for (const RecordIndex index : dialog->records())
            if (contents.holds(index))
                order.lines.push_back(
                    {index, id == document_->id() ? knownGrade_(index) : std::nullopt});
        title_ = {id, order.wording.title};
        // An empty grid is worth printing, to fill in by hand.
        if (order.lines.size() == 1 && contents.givens(order.lines.front().record) == Givens())
            ordered(order);
        else
            checking_.start(
                [order](const Cancelled& cancelled) { return FlawedPuzzles::in(order, cancelled); },
                [=, this](const FlawedPuzzles& flawed) { confirmFlaws(order, flawed, ordered); });
    });
}

void Printing::confirmFlaws(const BookletOrder& order, const FlawedPuzzles& flawed,
                            const Ordered& ordered) {
    if (flawed.empty()) {
        ordered(order);
        return;
    }
    BookletOrder sound = order;
    std::erase_if(sound.lines,
                  [&](const BookletOrder::Line& line) { return flawed.contains(line.record); });
    BookletOrder readable = order;
    std::erase_if(readable.lines, [&](const BookletOrder::Line& line) {
        return !order.contents.isReadable(line.record);
    });
    std::vector<Reply> replies;
    if (!sound.lines.empty())
        replies.push_back({tr("&Leave Them Out"), [=] { ordered(sound); }});
    if (readable.lines.size() > sound.lines.size())
        replies.push_back({order.lines.size() == 1 ? tr("&Print It Anyway") : tr("&Include Them"),
                           [=] { ordered(readable); }});
    askQuestion(window_, flawed.describe(order.contents), replies);
}

void Printing::print(const PrintDialog::Choices& choices) {
    ask(tr("Print"), tr("Preview…"), choices, [this](const BookletOrder& order) {
        job_.start([order](const Cancelled& cancelled) { return order.booklet(cancelled); },
                   [this](const Booklet& booklet) {
                       openDialog(new PrintPreview(booklet, *exporter_, *notifier_, window_), {});
                   });
    });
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
