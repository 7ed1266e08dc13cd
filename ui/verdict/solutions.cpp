#include "ui/verdict/solutions.h"

#include <QElapsedTimer>

namespace lowbit {

Solutions::Solutions(Document& document) : document_(&document) {
    connect(document_, &Document::cluesChanged, this, [this] {
        counter_.cancel();
        tally_ = {};
        hide();
    });
}

void Solutions::show(SolutionCount number) {
    pager_.start([this, number, clues = document_->clues()](const Worker::Job& job) {
        Page page{number};
        SolutionCount seen = 0;
        const auto keep = [&](std::size_t, const Grid& solution) {
            if (++seen == number)
                page.grid = solution;
        };
        solveAll({&clues, 1},
                 {.limit = number + 1, .cancelled = job.cancellation(), .onSolution = keep});
        page.hasNext = seen > number;
        if (number > 0 && seen >= number)
            job.reply([this, page] {
                page_ = page;
                if (!page.hasNext && !tally_.running)
                    tally_ = {.count = page.number, .exact = true};
                emit changed();
            });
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
    counter_.start([this, clues = document_->clues()](const Worker::Job& job) {
        const auto publish = [&](Tally tally) {
            job.reply([this, tally] {
                tally_ = tally;
                emit changed();
            });
        };
        SolutionCount seen = 0;
        QElapsedTimer sinceNews;
        sinceNews.start();
        const auto note = [&](std::size_t, const Grid&) {
            if (++seen % 1024 == 0 && sinceNews.hasExpired(100)) {
                publish({.count = seen, .running = true});
                sinceNews.restart();
            }
        };
        const SolveOptions options{.limit = std::numeric_limits<SolutionCount>::max(),
                                   .cancelled = job.cancellation(),
                                   .onSolution = note};
        publish({.count = countSolutions(clues, options), .exact = true});
    });
}

void Solutions::stopCounting() {
    counter_.cancel();
    tally_.running = false;
    emit changed();
}

} // namespace lowbit
