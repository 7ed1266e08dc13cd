#include "ui/print/printing.h"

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

void Printing::print(const PrintDialog::Choices& choices) {
    auto* dialog = new PrintDialog(window_, document_->contents(), choices, knownGrade_);
    if (lastTitle_.first == document_->id() && !lastTitle_.second.isEmpty())
        dialog->setTitle(lastTitle_.second);
    openDialog(dialog, [this, dialog, id = document_->id()] {
        const BookletRequest request = dialog->request();
        lastTitle_ = {id, request.wording.title};
        check(request, [this, destination = dialog->destination()](const BookletRequest& checked) {
            if (destination == PrintDialog::Destination::Printer)
                printer_.print(checked);
            else
                savePdf(checked);
        });
    });
}

void Printing::check(const BookletRequest& request, const RequestHandler& proceed) {
    // An empty grid is printed without a warning, because people fill it in by hand.
    const auto isEmpty = [](const Givens& puzzle) {
        return puzzle.clues.isEmpty() && !puzzle.isSukaku();
    };
    if (request.puzzles.size() == 1 &&
        isEmpty(request.contents.givens(request.puzzles.front().record))) {
        proceed(request);
        return;
    }
    checking_.start(
        [request](const Cancelled& cancelled) { return FlawedPuzzles::in(request, cancelled); },
        [=, this](const FlawedPuzzles& flawed) { confirmFlaws(request, flawed, proceed); });
}

void Printing::savePdf(const BookletRequest& request) {
    exporter_->offer(tr("Save PDF"), QFileInfo(request.contents.name()).completeBaseName() + ".pdf",
                     tr("PDF"), [request](QIODevice& file, const Cancelled& cancelled) {
                         return writePdf(file, request.booklet(cancelled), cancelled);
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

} // namespace lowbit
