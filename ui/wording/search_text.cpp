#include "ui/wording/search_text.h"

#include "ui/wording/board_text.h"

#include <QLocale>

namespace lowbit {

SearchText::Story SearchText::story(const Search& search, const Reason& reason) {
    if (search.outcome() == Outcome::ClashingClues)
        return {
            tr("The clues clash"),
            tr("%1. Mend that, and the search can start.").arg(BoardText::clash(search.grid()))};
    if (search.outcome() == Outcome::Solved)
        return {tr("Solved"), tr("Every cell is filled. Placements: %1, of which %2 had to be "
                                 "undone. The search stops at its first solution.")
                                  .arg(BoardText::number(search.placements()),
                                       BoardText::number(search.undos()))};
    if (search.outcome() == Outcome::NoSolution)
        return {tr("No solution"), reason.deadEnd ? deadEnd(search, *reason.deadEnd)
                                                  : tr("Every digit of the first cell has led to "
                                                       "dead ends, so nothing is left to try.")};
    if (!reason.step)
        return {tr("Ready"),
                tr("A set bit is a digit that is still free. The search picks a cell, ANDs its "
                   "three masks, and tries the lowest bit. Press F5 to watch.")};

    const Step& step = *reason.step;
    if (reason.deadEnd)
        return {tr("%1 leads to a dead end").arg(placement(step.cell, step.digit)),
                deadEnd(search, *reason.deadEnd) + ' ' + fallback(search, reason)};
    if (step.kind == Step::Kind::Undo)
        return {tr("Undo %1").arg(placement(step.cell, step.digit)),
                undone(step, reason) +
                    (reason.untried.empty() ? ' ' + fallback(search, reason) : QString())};
    return {tr("Why %1?").arg(BoardText::name(step.cell)), placed(search, step, reason)};
}

QString SearchText::placed(const Search& search, const Step& step, const Reason& reason) {
    const QString digit = BoardText::name(step.digit);
    const QString count = QString::number(reason.untried.size() + 1);
    const bool mrv = search.strategy() == Strategy::Mrv;
    QStringList sentences;
    if (!reason.failed.empty())
        sentences << tr("%1 failed here, so the search tries %2, the lowest bit left.")
                         .arg(BoardText::listOf(reason.failed), digit);
    else if (!step.isGuess)
        sentences << (mrv ? tr("It has only one candidate, so %1 is forced.")
                          : tr("It is the first empty cell, and its only candidate is %1."))
                         .arg(digit);
    else
        sentences
            << (mrv ? tr("No cell has fewer than its %1 candidates. Guessing %2, the lowest bit.")
                    : tr("It is the first empty cell, with %1 candidates. Guessing %2, the lowest "
                         "bit."))
                   .arg(count, digit);
    if (!reason.untried.empty())
        sentences << tr("That leaves %1 for later.").arg(BoardText::listOf(reason.untried));
    if (reason.tied.size() > 3)
        sentences
            << tr("It ties with the %1 dashed cells, and comes first.").arg(reason.tied.size());
    else if (!reason.tied.empty())
        sentences << tr("It ties with %1, and comes first.").arg(BoardText::listOf(reason.tied));
    return sentences.join(u' ');
}

QString SearchText::undone(const Step& step, const Reason& reason) {
    const QString digit = BoardText::name(step.digit);
    if (!reason.untried.empty())
        return tr("The guess %1 led only to dead ends, so it is taken back. Next comes %2.")
            .arg(digit, BoardText::name(reason.untried.lowest()));
    return (step.isGuess ? tr("%1 was the last digit left to try here.")
                         : tr("%1 was forced, so there is nothing else to try here."))
        .arg(digit);
}

QString SearchText::deadEnd(const Search& search, const DeadEnd& deadEnd) {
    const QString cell = BoardText::name(deadEnd.cell);
    if (deadEnd.culprits.empty())
        return tr("%1 has no candidate: the clues around it hold all nine digits.").arg(cell);
    QStringList takers;
    for (const Choice& choice : search.path())
        if (deadEnd.culprits.contains(choice.cell))
            takers << placement(choice.cell, choice.digit);
    return tr("%1 has no candidate left after %2.").arg(cell, BoardText::list(takers));
}

QString SearchText::fallback(const Search& search, const Reason& reason) {
    if (!reason.fallback)
        return tr("No guess is left to fall back to.");
    int number = 0;
    for (const Choice& choice : search.path()) {
        number += choice.isGuess() ? 1 : 0;
        if (choice.cell == reason.fallback->cell)
            break;
    }
    return tr("The search falls back to %2 (guess number %1) to try %3 there.")
        .arg(QString::number(number), BoardText::name(reason.fallback->cell),
             BoardText::name(reason.fallback->untried.lowest()));
}

QString SearchText::name(Strategy strategy) {
    return strategy == Strategy::Mrv ? tr("Fewest candidates (MRV)") : tr("Reading order");
}

QString SearchText::placement(Cell cell, Digit digit) {
    return BoardText::name(cell) + QStringLiteral(u"\u00A0=\u00A0") + BoardText::name(digit);
}

QString SearchText::brief(StepCount count) {
    constexpr std::array units{"", "k", "M", "G", "T", "P", "E"};
    auto value = static_cast<double>(count);
    std::size_t unit = 0;
    for (; value >= 999.5; ++unit)
        value /= 1000;
    return QLocale().toString(value, 'f', unit > 0 && value < 9.95 ? 1 : 0) + units.at(unit);
}

QString SearchText::steps(StepCount count) {
    return count == 1 ? tr("1 step") : tr("%1 steps").arg(BoardText::number(count));
}

QString SearchText::briefSteps(StepCount count) {
    return count == 1 ? steps(count) : tr("%1 steps").arg(brief(count));
}

} // namespace lowbit
