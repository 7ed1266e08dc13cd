#include "ui/search/compare_words.h"

#include "ui/wording/board_text.h"
#include "ui/wording/search_text.h"

#include <QLocale>

#include <cmath>

namespace lowbit {

QString CompareWords::total(const Progress& progress) {
    return (progress.complete() ? tr("%1 placements in all") : tr("over %1 placements"))
        .arg(BoardText::number(progress.placements));
}

QString CompareWords::standing(const Search& search) {
    if (!search.finished())
        return tr("%1 placements so far").arg(BoardText::number(search.placements()));
    return search.outcome() == Outcome::Solved ? tr("✓ Solved") : tr("No solution");
}

QString CompareWords::course(Strategy strategy, const Progress& progress) {
    const QString pattern = !progress.complete() ? tr("%1: still searching at step %2")
                            : progress.outcome == Outcome::Solved
                                ? tr("%1: solved at step %2")
                                : tr("%1: no solution, known at step %2");
    return pattern.arg(SearchText::name(strategy), BoardText::number(progress.length));
}

CompareWords::Lesson CompareWords::lesson(const Progress& mrv, const Progress& sequential) {
    if (mrv.outcome == Outcome::ClashingClues)
        return {tr("Neither search can start"), tr("Mend the clues that clash first.")};
    if (mrv.complete() && mrv.placements == 0 && sequential.placements > 0)
        return {tr("MRV needs no placement at all"),
                tr("A cell has no candidate from the start. MRV looks there first, and reading "
                   "order finds out only when it gets there.")};
    const bool mrvLeads = mrv.placements <= sequential.placements;
    const Progress& leader = mrvLeads ? mrv : sequential;
    const Progress& trailer = mrvLeads ? sequential : mrv;
    const double ratio = static_cast<double>(trailer.placements) /
                         static_cast<double>(std::max<StepCount>(leader.placements, 1));
    const QString why = tr("MRV fills forced cells first, guesses where the odds are best, and "
                           "sees a dead end as soon as there is one.");
    if (!leader.complete() || (!trailer.complete() && ratio < 1.2))
        return {tr("Too early to say"), why};
    if (ratio < 1.2)
        return {tr("Here the two are about even"),
                tr("They part on a puzzle with few clues. Try one from the Examples menu.")};

    const QString times = ratio < 10 ? QLocale().toString(std::floor(10 * ratio) / 10, 'f', 1)
                                     : BoardText::number(static_cast<StepCount>(ratio));
    const QString factor = trailer.complete() ? times : tr("at least %1").arg(times);
    if (mrvLeads)
        return {tr("Reading order needs %1 times as many").arg(factor), why};
    return {tr("Here MRV needs %1 times as many").arg(factor),
            tr("MRV only plays the odds. On this puzzle, reading order has the luckier guesses.")};
}

} // namespace lowbit
