#include "core/wording/replay_text.h"

#include "core/wording/board_text.h"

namespace lowbit {

QString ReplayText::heading(const Finding& finding) {
    const QString pattern = finding.isIllegal() ? tr("Step %1 is illegal")
                            : finding.kind == Finding::Kind::LostSolution
                                ? tr("Step %1 throws the solution away")
                            : finding.undoesSolution ? tr("Solved at step %1, and then undone")
                            : finding.kind == Finding::Kind::Solved ? tr("Solved at step %1")
                                                                    : tr("Unfinished at step %1");
    return pattern.arg(BoardText::number(finding.step));
}

/// Returns the cell and digit of the step that the finding is about, such as "r4c7 = 9". If the
/// step has no digit, returns just "r4c7". The step must have a cell.
QString ReplayText::subject(const Finding& finding) {
    const Cell cell = finding.cell.value();
    return finding.digit ? SearchText::placement({cell, *finding.digit}, finding.board)
                         : BoardText::name(cell);
}

QString ReplayText::explanation(const Finding& finding) {
    // A reader could take a bare "Line 12" of a log for line 12 of their source.
    const QString line = (finding.isInSource ? tr("Line %1") : tr("Line %1 of the log"))
                             .arg(BoardText::number(finding.line));
    switch (finding.kind) {
    case Finding::Kind::Solved:
        return finding.undoesSolution
                   ? tr("%1 completes the grid rightly, but the next step is an undo. Is "
                        "the result of the recursive call returned?")
                         .arg(line)
                   : tr("The grid is full and right, and every step was legal.");
    case Finding::Kind::FilledCell:
        return tr("%1 places %2, but that cell already holds %3. Is this the puzzle that your "
                  "solver ran on? If so, does it skip filled cells, and print every undo?")
            .arg(line, subject(finding),
                 BoardText::name(finding.other.value().digit, finding.board));
    case Finding::Kind::Clash: {
        const Cell cell = finding.cell.value();
        const Candidate other = finding.other.value();
        const Board& board = finding.board;
        const Unit shared = *std::ranges::find_if(board.unitsOf(cell), [&](Unit unit) {
            return board.cellsOf(unit).contains(other.cell);
        });
        const std::array advice{tr("Look at how rows are checked."),
                                tr("Look at how columns are checked."),
                                tr("Look at how a cell's box is worked out."),
                                tr("Look at how regions are checked."),
                                tr("Look at how the diagonals are checked."),
                                tr("Look at how the windows are checked.")};
        return tr("%1 places %2 and keeps it, but %3 already has that digit at %4.")
                   .arg(line, subject(finding), BoardText::name(shared),
                        BoardText::name(other.cell)) +
               ' ' + advice.at(static_cast<std::size_t>(shared.kind()));
    }
    case Finding::Kind::WrongUndo:
        return finding.other
                   ? tr("%1 undoes %2, but the newest digit is %3. Does every call undo its "
                        "own digit before it returns?")
                         .arg(line, subject(finding),
                              SearchText::placement(*finding.other, finding.board))
                   : tr("%1 is an undo, but no digit of the search stands on the board.").arg(line);
    case Finding::Kind::LostSolution:
        return tr("%1 undoes %2, which was right.").arg(line, subject(finding)) + ' ' +
               overlooked(finding);
    case Finding::Kind::Unfinished:
        break;
    }
    if (!finding.puzzleHasSolution)
        return tr("This puzzle has no solution, and every step was legal.");
    return finding.other ? tr("The steps end with every digit undone.") + ' ' + overlooked(finding)
                         : tr("Every step was legal, but the steps end before the grid is full.");
}

/// Names the right digit that the solver never tried, and suggests the likeliest bug.
QString ReplayText::overlooked(const Finding& finding) {
    const auto [cell, digit] = finding.other.value();
    const QString fact =
        finding.tried.empty()
            ? tr("%1 could still have been %2, and nothing was tried there.")
                  .arg(BoardText::name(cell), BoardText::name(digit, finding.board))
            : tr("%1 could still have been %2, but the solver tried only %3 there.")
                  .arg(BoardText::name(cell), BoardText::name(digit, finding.board),
                       BoardText::listOf(finding.tried, finding.board));

    const int size = finding.board.size();
    const QString advice =
        digit == Digit(size) && !finding.everTried.contains(digit)
            ? tr("No %1 has been tried anywhere: does the loop over the digits stop at %2?")
                  .arg(BoardText::name(digit, finding.board),
                       BoardText::name(Digit(size - 1), finding.board))
        : finding.wasUndoneNearby ? tr("That digit was undone in its row, column or box before: "
                                       "does an undo restore every mask?")
                                  : tr("Look at how that cell's candidates are worked out.");
    return fact + ' ' + advice;
}

QString ReplayText::departure(const Departure& departure, const QString& strategy,
                              const Board& board) {
    // If the program or the strategy backtracks, it has no placement to name.
    const QString theirs =
        departure.logged ? SearchText::placement(*departure.logged, board) : QString();
    const QString ours =
        departure.expected ? SearchText::placement(*departure.expected, board) : QString();
    if (departure.kind == Departure::Kind::TurnsBack)
        return tr("it turns back where %1 tries %2").arg(strategy, ours);
    if (departure.kind == Departure::Kind::GoesOn)
        return tr("it tries %1 where %2 turns back").arg(theirs, strategy);
    return tr("it tries %1 where %2 tries %3").arg(theirs, strategy, ours);
}

QString ReplayText::strategyMatch(const Replay& replay) {
    const StrategyMatch& match = replay.strategyMatch;
    const QString nearest = SearchText::name(match.nearest);
    const QString brief = SearchText::shortName(match.nearest);
    QStringList sentences;
    if (match.follows.size() == usualStrategies.size()) {
        if (replay.finding.step > 1)
            sentences << tr("Up to there, all seven strategies take the same steps.");
    } else if (!match.follows.empty()) {
        QStringList names;
        for (const Strategy strategy : match.follows)
            names << SearchText::name(strategy);
        sentences << tr("Up to there, it follows %1 exactly.").arg(BoardText::list(names));
    } else if (const std::optional<Departure>& first = match.first) {
        sentences << tr("It is nearest to %1, and first departs from it at step %2: %3.")
                         .arg(nearest, BoardText::number(first->step),
                              departure(*first, brief, replay.clues.board()));
        sentences << (first->kind == Departure::Kind::TieBreak
                          ? tr("That is only another tie-break.")
                      : first->kind == Departure::Kind::DigitOrder
                          ? tr("That is only another digit order.")
                          : tr("That is neither a tie-break nor a digit order."));
        if (const auto& real = match.firstBeyondOrder; real && real->step > first->step)
            sentences << tr("The first real difference is at step %1: %2.")
                             .arg(BoardText::number(real->step),
                                  departure(*real, brief, replay.clues.board()));
    } else {
        sentences << tr("It follows %1, except that it also places digits that clash, and takes "
                        "them back.")
                         .arg(nearest);
    }
    if (replay.inferredBase)
        sentences << tr("Rows and columns were counted from %1, as only that fits the puzzle.")
                         .arg(static_cast<int>(*replay.inferredBase));
    if (replay.infersDigitsFromZero)
        sentences << tr("The number 0 was taken for the digit %1, as only that fits the puzzle.")
                         .arg(BoardText::name(Digit(1), replay.clues.board()));
    return sentences.join(u' ');
}

QString ReplayText::describe(const LogError& error) {
    const QString line = BoardText::number(error.line);
    switch (error.cause) {
    case LogError::Cause::TooLarge:
        return tr("it is larger than %1 MB").arg(largestLog >> 20);
    case LogError::Cause::TooManySteps:
        return tr("it has more than %1 steps").arg(BoardText::number(mostLoggedSteps));
    case LogError::Cause::NoSteps:
        return tr("no line of it is a step, such as \"place r1c3 4\" or \"undo\"");
    case LogError::Cause::OtherPuzzle:
        return tr("its headers name other puzzles than this one");
    case LogError::Cause::ClashingClues:
        return tr("the puzzle's clues clash");
    case LogError::Cause::NoSuchDigit:
        return tr("line %1 has a digit above %2")
            .arg(line, BoardText::name(Digit(error.board.size()), error.board));
    case LogError::Cause::OffTheBoard:
        return tr("line %1 names a cell that is off the board").arg(line);
    case LogError::Cause::BothBases:
        return tr("line %1 counts rows and columns from 0, but line %2 has a %3")
            .arg(line, BoardText::number(error.otherLine), QString::number(error.board.size()));
    case LogError::Cause::AmbiguousBase:
        return tr("it is ambiguous whether it counts rows and columns from 0 or from 1");
    case LogError::Cause::ReadingCancelled:
        break;
    }
    return {};
}

SearchText::Story ReplayText::story(const Moment& moment) {
    const Search& search = moment.search();
    const Node& node = search.pending();
    const Board board = search.grid().board();
    const QString heading = SearchText::heading(moment);
    if (search.outcome() == Outcome::Solved)
        return {heading, tr("Every cell is filled, so the replay ends here.")};
    if (search.finished())
        return {heading, tr("The legal steps of your solver end here.")};
    if (!search.grid().clashes().empty())
        return {heading, tr("That clashes, and your solver takes it back next.")};
    if (!node.isExhausted())
        return {heading, tr("Your solver tries %1 next.")
                             .arg(SearchText::placement(node.candidate(node.tried()), board))};
    const QString undo = tr("Your solver undoes %1 next.")
                             .arg(SearchText::placement(search.path().back().last(), board));
    if (node.tried() == node.count())
        return {heading,
                tr("There is no candidate left for %1.").arg(SearchText::constraint(node, board)) +
                    ' ' + undo};
    return {heading, undo + ' ' +
                         tr("It leaves %1 untried for %2.")
                             .arg(SearchText::candidateList(node, node.tried(), board),
                                  SearchText::constraint(node, board))};
}

} // namespace lowbit
