#include "ui/verdict/solutions.h"

#include "core/engine/band_count.h"

#include <QElapsedTimer>

namespace lowbit {

namespace {

std::optional<Solutions::Page> pageOf(const Grid& clues, SolutionCount number,
                                      const Cancelled& cancelled) {
    Solutions::Page page{number};
    SolutionCount seen = 0;
    const auto keep = [&](std::size_t, const Grid& solution) {
        if (++seen == number)
            page.grid = solution;
    };
    solveAll({&clues, 1}, {.limit = number + 1, .cancelled = cancelled, .onSolution = keep});
    page.hasNext = seen > number;
    return number > 0 && seen >= number ? std::optional(page) : std::nullopt;
}

void countWithProgress(const Grid& clues, QPromise<Solutions::Tally>& promise) {
    SolutionCount seen = 0;
    QElapsedTimer sinceNews;
    sinceNews.start();
    const Cancelled cancelled = cancellationOf(promise);
    bool isWhole = true;
    countByBands(clues, [&](SolutionCount more) {
        isWhole = more <= std::numeric_limits<SolutionCount>::max() - seen && !cancelled();
        seen += isWhole ? more : 0;
        if (sinceNews.hasExpired(100)) {
            promise.addResult(Solutions::Tally{.count = seen, .running = true});
            sinceNews.restart();
        }
        return isWhole;
    });
    promise.addResult(Solutions::Tally{.count = seen, .exact = isWhole});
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
    pager_.start([number, clues = document_->clues()](
                     const Cancelled& cancelled) { return pageOf(clues, number, cancelled); },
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
    counter_.stream([clues = document_->clues()](
                        QPromise<Tally>& promise) { countWithProgress(clues, promise); },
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
