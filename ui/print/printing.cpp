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

void Printing::ask(const QString& title, const QString& acceptText,
                   const PrintDialog::Choices& choices, const RequestHandler& proceed) {
    auto* dialog = new PrintDialog(window_, title, document_->contents(), choices);
    dialog->setAcceptText(acceptText);
    if (lastTitle_.first == document_->id() && !lastTitle_.second.isEmpty())
        dialog->setTitle(lastTitle_.second);
    openDialog(dialog, [=, this, contents = document_->contents(), id = document_->id()] {
        BookletRequest request{
            .contents = contents, .options = dialog->options(), .wording = dialog->wording()};
        for (const RecordIndex index : dialog->records())
            if (contents.holds(index))
                request.puzzles.push_back(
                    {index, id == document_->id() ? knownGrade_(index) : std::nullopt});
        lastTitle_ = {id, request.wording.title};
        // An empty grid is printed without a warning, because people fill it in by hand.
        if (request.puzzles.size() == 1 &&
            contents.givens(request.puzzles.front().record) == Givens())
            proceed(request);
        else
            checking_.start(
                [request](const Cancelled& cancelled) {
                    return FlawedPuzzles::in(request, cancelled);
                },
                [=, this](const FlawedPuzzles& flawed) { confirmFlaws(request, flawed, proceed); });
    });
}

void Printing::confirmFlaws(const BookletRequest& request, const FlawedPuzzles& flawed,
                            const RequestHandler& proceed) {
    if (flawed.empty()) {
        proceed(request);
        return;
    }
    BookletRequest flawless = request;
    std::erase_if(flawless.puzzles,
                  [&](const BookletRequest::Item& item) { return flawed.contains(item.record); });
    BookletRequest readable = request;
    std::erase_if(readable.puzzles, [&](const BookletRequest::Item& item) {
        return !request.contents.isReadable(item.record);
    });
    std::vector<Reply> replies;
    if (!flawless.puzzles.empty())
        replies.push_back({tr("&Leave Them Out"), [=] { proceed(flawless); }});
    if (readable.puzzles.size() > flawless.puzzles.size())
        replies.push_back(
            {request.puzzles.size() == 1 ? tr("&Print It Anyway") : tr("&Include Them"),
             [=] { proceed(readable); }});
    askQuestion(window_, flawed.describe(request.contents), replies);
}

void Printing::print(const PrintDialog::Choices& choices) {
    ask(tr("Print"), tr("Preview…"), choices, [this](const BookletRequest& request) {
        job_.start([request](const Cancelled& cancelled) { return request.booklet(cancelled); },
                   [this](const Booklet& booklet) {
                       openDialog(new PrintPreview(booklet, *exporter_, *notifier_, window_), {});
                   });
    });
}

void Printing::exportPdf(const PrintDialog::Choices& choices) {
    if (!exporter_->canStart())
        return;
    ask(tr("Export PDF"), tr("Save As…"), choices, [this](const BookletRequest& request) {
        exporter_->offer(tr("Export PDF"),
                         QFileInfo(request.contents.name()).completeBaseName() + ".pdf", tr("PDF"),
                         [request](QIODevice& file, const Cancelled& cancelled) {
                             return writePdf(file, request.booklet(cancelled), cancelled);
                         });
    });
}

} // namespace lowbit
