#include "ui/charts/compare_words.h"

#include "core/wording/board_text.h"
#include "core/wording/search_text.h"

#include <QLocale>

#include <cmath>

namespace lowbit {

QString CompareWords::total(const Progress& progress) {
    return (progress.complete() ? tr("%1 placements in all") : tr("over %1 placements"))
        .arg(BoardText::number(progress.placements));
}

QString CompareWords::status(const Search& search) {
    if (!search.finished())
        return tr("%1 placements so far").arg(BoardText::number(search.placements()));
    return isSuccess(search.outcome()) ? tr("✓ Solved")
           : search.loggedSearch()     ? tr("Stopped")
                                       : tr("No solution");
}

QString CompareWords::timelineLabel(const Progress& progress) {
    const QString pattern = !progress.complete()          ? tr("%1: past step %2")
                            : isSuccess(progress.outcome) ? tr("%1: ✓ at step %2")
                                                          : tr("%1: ✗ at step %2");
    return pattern.arg(SearchText::shortName(progress.strategy),
                       progress.length < 1'000'000 ? BoardText::number(progress.length)
                                                   : SearchText::brief(progress.length));
}

CompareWords::Conclusion CompareWords::conclusion(std::vector<Progress> searches) {
    Q_ASSERT(searches.size() >= 2);
    std::ranges::stable_sort(searches, {}, &Progress::placements);
    const Progress& fastest = searches.front();
    const Progress& slowest = searches.back();
    if (fastest.outcome == Outcome::ClashingClues)
        return {tr("No search can start"), tr("Mend the clues that clash first.")};
    const auto hasStopped = [](const Progress& search) {
        return search.strategy == Strategy::Log && search.outcome == Outcome::NoSolution;
    };
    if (std::ranges::any_of(searches, hasStopped))
        return {tr("Your solver does not reach a solution"),
                tr("So the two counts cannot be compared.")};
    const QString winner = SearchText::name(fastest.strategy);
    const QString why = tr("%1: %2").arg(winner, SearchText::idea(fastest.strategy));
    if (fastest.complete() && fastest.placements == 0 && slowest.placements > 0)
        return {tr("%1 needs no placement at all").arg(winner),
                tr("The clues are a dead end from the start, and it looks there first.")};

    const double ratio = static_cast<double>(slowest.placements) /
                         static_cast<double>(std::max<StepCount>(fastest.placements, 1));
    if (!fastest.complete() || (ratio < 1.2 && !std::ranges::all_of(searches, &Progress::complete)))
        return {tr("Too early to say"), {}};
    if (ratio < 1.2)
        return {tr("Here they are about even"),
                tr("One puzzle proves little: see the Chart of a collection.")};

    const QString times = ratio < 10 ? QLocale().toString(std::floor(10 * ratio) / 10, 'f', 1)
                                     : BoardText::number(static_cast<StepCount>(ratio));
    return {tr("%1 needs %2 times as many as %3")
                .arg(SearchText::name(slowest.strategy),
                     slowest.complete() ? times : tr("at least %1").arg(times),
                     SearchText::shortName(fastest.strategy)),
            slowest.strategy == Strategy::Log || fastest.strategy > slowest.strategy ||
                    (slowest.strategy == Strategy::ArcConsistency &&
                     fastest.strategy >= Strategy::Singles)
                ? why
                : tr("The plainer strategy has the luckier guesses here. One puzzle proves little: "
                     "see the Chart of a collection.")};
}

} // namespace lowbit
