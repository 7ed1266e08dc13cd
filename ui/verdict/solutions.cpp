#include "ui/verdict/solutions.h"

#include "core/engine/band_count.h"

#include <QElapsedTimer>

namespace lowbit {

namespace {

std::optional<Solutions::Page> pageOf(const Givens& puzzle, SolutionCount number,
                                      const Cancelled& cancelled) {
    Solutions::Page page{number};
    SolutionCount seen = 0;
    const auto keep = [&](std::size_t, const Grid& solution) {
        if (++seen == number)
            page.grid = solution;
    };
    answerOf(puzzle, {.limit = number + 1, .cancelled = cancelled, .onSolution = keep});
    page.hasNext = seen > number;
    return number > 0 && seen >= number ? std::optional(page) : std::nullopt;
}

void countWithProgress(const Givens& puzzle, QPromise<Solutions::Tally>& promise) {
    SolutionCount seen = 0;
    QElapsedTimer sinceReport;
    sinceReport.start();
    const Cancelled cancelled = cancellationOf(promise);
    bool isWhole = true;
    const auto tally = [&](SolutionCount more) {
        isWhole = more <= std::numeric_limits<SolutionCount>::max() - seen && !cancelled();
        seen += isWhole ? more : 0;
        if (sinceReport.hasExpired(100)) {
            promise.addResult(Solutions::Tally{.count = seen, .running = true});
            sinceReport.restart();
        }
        return isWhole;
    };
    const std::optional<classic::Grid> clues = classic::Grid::from(puzzle.clues);
    if (!clues || puzzle.isSukaku())
        answerOf(puzzle, {.limit = std::numeric_limits<SolutionCount>::max(),
                          .cancelled = cancelled,
                          .onSolution = [&](std::size_t, const Grid&) { tally(1); }});
    else
        countByBands(*clues, tally);
    promise.addResult(Solutions::Tally{.count = seen, .exact = isWhole && !cancelled()});
}

} // namespace

Solutions::Solutions(Document& document) : document_(&document) {
    connect(document_, &Document::cluesChanged, this, [this] {
        counter_.cancel();
        tally_ = {};
        hide();
    });
}

void Solutions::show(SolutionCount number) {
    pager_.start([number, puzzle = document_->givens()](
                     const Cancelled& cancelled) { return pageOf(puzzle, number, cancelled); },
                 [this](const std::optional<Page>& page) {
                     if (!page)
                         return;
                     page_ = page;
                     if (!page->hasNext && !tally_.running)
                         tally_ = {.count = page->number, .exact = true};
                     emit changed();
                 });
}

void Solutions::hide() {
    pager_.cancel();
    page_.reset();
    emit changed();
}

void Solutions::startCounting() {
    tally_ = {.running = true};
    emit changed();
    counter_.stream([puzzle = document_->givens()](
                        QPromise<Tally>& promise) { countWithProgress(puzzle, promise); },
                    [this](const Tally& tally) {
                        tally_ = tally;
                        emit changed();
                    });
}

void Solutions::stopCounting() {
    counter_.cancel();
    tally_.running = false;
    emit changed();
}

} // namespace lowbit
