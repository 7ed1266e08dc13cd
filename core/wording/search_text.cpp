#include "core/wording/search_text.h"

#include "core/search/reason.h"
#include "core/wording/board_text.h"

#include <QLocale>

namespace lowbit {

SearchText::Story SearchText::story(const Moment& moment) {
    const Search& search = moment.search();
    if (search.outcome() == Outcome::ClashingClues || search.atSolution() ||
        search.outcome() == Outcome::AllFound)
        return shortStory(moment);
    if (search.pending().isExhausted())
        return {heading(moment), failure(search)};

    QStringList sentences;
    if (search.pending().tried() == 0)
        sentences << choice(search);
    sentences << nextTry(search);
    if (const CellSet doomed = cellsWithoutCandidates(search); !doomed.empty())
        sentences << tr("It has not noticed that %1 has no candidate left.")
                         .arg(BoardText::name(doomed.first()));
    return {heading(moment), sentences.join(u' ')};
}

SearchText::Story SearchText::shortStory(const Moment& moment) {
    return {heading(moment), sentence(moment.search())};
}

QString SearchText::heading(const Moment& moment) {
    const Search& search = moment.search();
    const Node& node = search.pending();
    const bool isLog = search.loggedSearch() != nullptr;
    if (search.outcome() == Outcome::ClashingClues)
        return search.board().regionFaults().empty() ? tr("The clues clash")
                                                     : tr("The regions are not finished");
    if (search.outcome() == Outcome::Solved)
        return tr("Solved");
    if (search.atSolution())
        return tr("Solution number %1").arg(BoardText::number(search.solutions()));
    if (search.outcome() == Outcome::AllFound)
        return search.solutions() == 1
                   ? tr("Exactly one solution")
                   : tr("%1 solutions in all").arg(BoardText::number(search.solutions()));
    if (search.finished())
        return isLog ? tr("End of the log") : tr("No solution");
    if (!node.isExhausted())
        return (node.isGuess() ? tr("Next: guess %1") : tr("Next: place %1"))
            .arg(placement(node.candidate(node.tried()), search.board()));
    if (isLog) // A log of a user's solver does not record why that solver backtracks.
        return tr("Next: undo %1").arg(placement(search.path().back().last(), search.board()));
    return (search.atDeadEnd() ? tr("Dead end: %1") : tr("Backtracking from %1"))
        .arg(constraint(node, search.board()));
}

QString SearchText::stepName(const Step& step, const Board& board) {
    const QString pattern = step.kind == Step::Kind::Undo ? tr("Undid %1")
                            : step.isGuess                ? tr("Guessed %1")
                                                          : tr("Placed %1");
    return pattern.arg(placement({step.cell, step.digit}, board));
}

QString SearchText::sentence(const Search& search) {
    if (search.outcome() == Outcome::ClashingClues)
        return tr("%1. Mend that, and the search can start.").arg(BoardText::clash(search.grid()));
    if (search.outcome() == Outcome::Solved)
        return tr("Every cell is filled. Placements: %1, of which %2 had to be undone.")
            .arg(BoardText::number(search.placements()), BoardText::number(search.undos()));
    if (search.atSolution())
        return tr("Every cell is filled. The search counts this solution, and then undoes its last "
                  "digit to look for more.");
    if (search.outcome() == Outcome::AllFound)
        return tr("The search has tried every candidate, so there is no other solution. "
                  "Placements: %1.")
            .arg(BoardText::number(search.placements()));
    const Node& node = search.pending();
    const QString subject = constraint(node, search.board());
    if (search.finished())
        return tr("Nothing is left to try for %1, and no digit is left to undo.").arg(subject);
    if (node.isExhausted())
        return (search.atDeadEnd()
                    ? tr("There is no candidate for %1, so the search must undo its last digit.")
                    : tr("Nothing else is left to try for %1, so the search must undo another "
                         "digit."))
            .arg(subject);
    const Candidate next = node.candidate(node.tried());
    if (!node.isGuess())
        return tr("The only candidate for %1 is %2.")
            .arg(subject, candidateName(node, next, search.board()));
    if (node.tried() > 0)
        return anotherTry(search);
    return tr("The candidates for %1 are %2, and the search tries %3 first.")
        .arg(subject, candidateList(node, 0, search.board()),
             candidateName(node, next, search.board()));
}

QString SearchText::anotherTry(const Search& search) {
    const Node& node = search.pending();
    return (search.solutions() > 0
                ? tr("The search is done with %1, and tries %2 instead.")
                : tr("%1 led only to dead ends, so the search tries %2 instead."))
        .arg(placement(node.last(), search.board()),
             placement(node.candidate(node.tried()), search.board()));
}

QString SearchText::choice(const Search& search) {
    const Node& node = search.pending();
    if (node.isOverridden())
        return tr("You picked %1.").arg(constraint(node, search.board()));
    const std::optional<Unit> unit = node.unit();
    if (!unit)
        return cellChoice(search);
    const std::array patterns{
        tr("Now %1 has no place in %2."), tr("Now %1 has only one place in %2: a hidden single."),
        tr("Now %1 has only %3 places in %2, fewer than any cell has candidates.")};
    // Only the last pattern has a %3. It is filled with replace(), because arg() would print a
    // warning for the two patterns without it.
    return QString(patterns.at(std::min<std::size_t>(node.count(), 2)))
        .replace("%3", QString::number(node.count()))
        .arg(BoardText::name(node.digit(), search.board()), BoardText::name(*unit));
}

QString SearchText::cellChoice(const Search& search) {
    const Node& node = search.pending();
    const QString cell = BoardText::name(node.cell());
    if (search.strategy() == Strategy::ArcConsistency &&
        node.mask() != search.candidates(node.cell()).mask())
        return (node.count() == 0 ? tr("Arc consistency leaves no candidate in %1.").arg(cell)
                : node.count() == 1
                    ? tr("Arc consistency leaves only one candidate in %1.").arg(cell)
                    : tr("Arc consistency leaves the fewest candidates in %1: %2.")
                              .arg(cell)
                              .arg(node.count()) +
                          ties(search));
    if (node.count() == 0 && search.strategy() != Strategy::Sequential)
        return tr("Now %1 has no candidate.").arg(cell);
    if (search.strategy() < Strategy::Mrv)
        return tr("Now the first empty cell is %1.").arg(cell);
    if (node.count() == 1)
        return tr("Now %1 has only one candidate.").arg(cell);
    return tr("Now %1 has the fewest candidates: %2.").arg(cell).arg(node.count()) + ties(search);
}

QString SearchText::ties(const Search& search) {
    const CellSet tied = tiesOf(search);
    if (tied.empty())
        return {};
    const QString others =
        tied.size() > 2 ? tr("the %1 dashed cells").arg(tied.size()) : BoardText::listOf(tied);
    if (search.strategy() == Strategy::Degree || search.strategy() == Strategy::Lcv)
        return ' ' + tr("It ties with %1, but none has more than its %2 empty peers.")
                         .arg(others)
                         .arg(search.masks().emptyPeers(search.pending().cell()));
    return ' ' + tr("It ties with %1, and comes first.").arg(others);
}

QString SearchText::nextTry(const Search& search) {
    const Node& node = search.pending();
    const Candidate next = node.candidate(node.tried());
    const QString what = placement(next, search.board());
    QString sentence;
    if (node.isReordered())
        sentence = tr("By your choice, %1 comes next.").arg(what);
    else if (!node.isGuess())
        sentence = tr("So %1 is forced.").arg(what);
    else if (node.tried() > 0)
        sentence = anotherTry(search);
    else if (search.strategy() == Strategy::Lcv)
        sentence = tr("It will guess %1, which takes a candidate from the fewest peers (%2).")
                       .arg(what)
                       .arg(search.masks().costOf(next));
    else if (node.unit())
        sentence = tr("It will guess %1, the first of those places.").arg(what);
    else
        sentence = tr("It will guess %1, its lowest candidate.").arg(what);
    if (node.tried() + 1 < node.count())
        sentence += ' ' + tr("That leaves %1 for later.")
                              .arg(candidateList(node, node.tried() + 1, search.board()));
    return sentence;
}

QString SearchText::failure(const Search& search) {
    const Node& node = search.pending();
    const QString why =
        search.atDeadEnd() ? deadEnd(search)
        : search.solutions() > 0
            ? tr("Every candidate for %1 has been tried.").arg(constraint(node, search.board()))
        : node.isGuess()
            ? tr("Every candidate for %1 has now failed.").arg(constraint(node, search.board()))
            : tr("The only candidate for %1 has failed.").arg(constraint(node, search.board()));
    const std::optional<BacktrackTarget> fallback = backtrackTargetOf(search);
    return why + ' ' +
           (fallback ? tr("The search will fall back to guess number %1, and try %2.")
                           .arg(QString::number(fallback->guessNumber),
                                placement(fallback->next, search.board()))
                     : tr("No guess is left to fall back to."));
}

QString SearchText::deadEnd(const Search& search) {
    constexpr std::size_t maxNamed = 3;
    const Node& node = search.pending();
    if (isDeadEndByArcs(search))
        return tr("A dead end: arc consistency removes the last candidate of %1.")
            .arg(BoardText::name(node.cell()));
    const std::optional<Unit> unit = node.unit();
    const QString what =
        unit ? tr("%1 has no place in %2")
                   .arg(BoardText::name(node.digit(), search.board()), BoardText::name(*unit))
             : tr("%1 has no candidate").arg(BoardText::name(node.cell()));
    const std::vector<Candidate> culprits = blockersOf(search).placements;
    if (culprits.empty())
        return tr("A dead end: with just the clues, %1.").arg(what);
    if (culprits.size() > maxNamed)
        return tr("A dead end: %1, as the red cells show.").arg(what);
    QStringList names;
    for (const Candidate culprit : culprits)
        names << placement(culprit, search.board());
    return tr("A dead end: %1 after %2.").arg(what, BoardText::list(names));
}

namespace {

/// The texts for one strategy, before translation.
struct StrategyWords {
    const char* name;
    const char* shortName;
    const char* idea;
};

/// The texts for each value of Strategy, in the order of that enumeration. The last element is for
/// Strategy::Log, which replays the steps of a user's own solver.
constexpr auto strategyWords = std::to_array<StrategyWords>({
    {QT_TRANSLATE_NOOP("SearchText", "Reading order"), QT_TRANSLATE_NOOP("SearchText", "Reading"),
     QT_TRANSLATE_NOOP("SearchText", "Takes the first empty cell.")},
    {QT_TRANSLATE_NOOP("SearchText", "Forward checking"),
     QT_TRANSLATE_NOOP("SearchText", "Forward"),
     QT_TRANSLATE_NOOP(
         "SearchText",
         "Takes the first empty cell, but turns back as soon as any cell has no candidate.")},
    {QT_TRANSLATE_NOOP("SearchText", "Fewest candidates (MRV)"),
     QT_TRANSLATE_NOOP("SearchText", "MRV"),
     QT_TRANSLATE_NOOP("SearchText",
                       "Fills forced cells first, and guesses where the odds are best.")},
    {QT_TRANSLATE_NOOP("SearchText", "Most empty peers (degree)"),
     QT_TRANSLATE_NOOP("SearchText", "Degree"),
     QT_TRANSLATE_NOOP("SearchText", "Among the cells with the fewest candidates, guesses at the "
                                     "one that affects the most others.")},
    {QT_TRANSLATE_NOOP("SearchText", "Least constraining value"),
     QT_TRANSLATE_NOOP("SearchText", "LCV"),
     QT_TRANSLATE_NOOP("SearchText",
                       "Tries first the digit that takes the fewest candidates from other cells.")},
    {QT_TRANSLATE_NOOP("SearchText", "Hidden singles"), QT_TRANSLATE_NOOP("SearchText", "Singles"),
     QT_TRANSLATE_NOOP("SearchText",
                       "Also sees a digit that has one place or none in a unit, such as a row.")},
    {QT_TRANSLATE_NOOP("SearchText", "Exact cover (Algorithm X)"),
     QT_TRANSLATE_NOOP("SearchText", "Cover"),
     QT_TRANSLATE_NOOP(
         "SearchText",
         "Takes whatever has the fewest candidates: a cell, or a digit in a unit, such as a row.")},
    {QT_TRANSLATE_NOOP("SearchText", "Arc consistency"), QT_TRANSLATE_NOOP("SearchText", "Arcs"),
     QT_TRANSLATE_NOOP("SearchText", "Follows every forced digit ahead without placing it, and "
                                     "then takes the cell with the fewest candidates.")},
    {QT_TRANSLATE_NOOP("SearchText", "Your solver"), QT_TRANSLATE_NOOP("SearchText", "Yours"),
     QT_TRANSLATE_NOOP("SearchText", "Takes the steps in your program's log.")},
});
static_assert(strategyWords.size() == strategyTable.size() + 1);

const StrategyWords& wordsOf(Strategy strategy) {
    return strategyWords.at(static_cast<std::size_t>(strategy));
}

} // namespace

QString SearchText::name(Strategy strategy) {
    return tr(wordsOf(strategy).name);
}

QString SearchText::shortName(Strategy strategy) {
    return tr(wordsOf(strategy).shortName);
}

QString SearchText::idea(Strategy strategy) {
    return tr(wordsOf(strategy).idea);
}

QString SearchText::constraint(const Node& node, const Board& board) {
    const std::optional<Unit> unit = node.unit();
    return unit ? tr("%1 in %2").arg(BoardText::name(node.digit(), board), BoardText::name(*unit))
                : BoardText::name(node.cell());
}

QString SearchText::candidateName(const Node& node, Candidate candidate, const Board& board) {
    return node.unit() ? BoardText::name(candidate.cell) : BoardText::name(candidate.digit, board);
}

QString SearchText::candidateList(const Node& node, std::size_t first, const Board& board) {
    QStringList names;
    for (std::size_t turn = first; turn < node.count(); ++turn)
        names << candidateName(node, node.candidate(turn), board);
    return BoardText::list(names);
}

QString SearchText::placement(Candidate candidate, const Board& board) {
    return BoardText::name(candidate.cell) + QStringLiteral(u"\u00A0=\u00A0") +
           BoardText::name(candidate.digit, board);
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

} // namespace lowbit
