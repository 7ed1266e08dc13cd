// The part of RecordingText that explains a Blame. A name from the learner's source stands between
// backquotes, which are ordinary characters here and not markup.

#include "core/wording/board_text.h"
#include "core/wording/recording_text.h"
#include "core/wording/search_text.h"

namespace lowbit {
namespace {

QString asCode(const QString& name) {
    return '`' + name + '`';
}

} // namespace

QString RecordingText::heading(const Blame& blame) {
    const std::array problems{tr("an undo is incomplete"),
                              tr("an undo is wrong"),
                              tr("a failed digit stays on the board"),
                              tr("state is left from the last puzzle"),
                              tr("a list is never emptied"),
                              tr("the box index is wrong"),
                              tr("a formula is wrong"),
                              tr("a check is missing"),
                              tr("a digit is not marked as used"),
                              tr("the check looks at the wrong cells"),
                              tr("the check skips a cell"),
                              tr("the check lets a clash through"),
                              tr("a loop bound is wrong"),
                              tr("a result is ignored"),
                              tr("success is not returned"),
                              tr("a failure is ignored"),
                              tr("it gives up too early"),
                              tr("it returns with blanks left"),
                              tr("a result is not used"),
                              tr("the next line cannot run"),
                              tr("a function is never called"),
                              tr("a clue is overwritten"),
                              tr("it crashes"),
                              tr("a loop never ends"),
                              tr("the output is wrong"),
                              tr("a wrong decision")};
    static_assert(problems.size() == static_cast<std::size_t>(Blame::Cause::Unknown) + 1);
    if (blame.cause == Blame::Cause::Crash)
        return tr("It crashes at line %1").arg(blame.line);
    const bool marksChange =
        blame.cause == Blame::Cause::NotRestored && blame.lines.front() == blame.line;
    return (blame.isSure ? tr("Line %1: %2") : tr("Perhaps line %1: %2"))
        .arg(QString::number(blame.lines.front()),
             marksChange ? tr("this change is never undone")
                         : problems.at(static_cast<std::size_t>(blame.cause)));
}

QString RecordingText::explanation(const Blame& blame) {
    QStringList sentences{facts(blame)};
    if (blame.lines.front() != blame.line)
        sentences << tr("The mistake is most likely in line %1.").arg(blame.lines.front());
    QStringList others;
    for (const SourceLine line : std::span(blame.lines).subspan(1))
        if (line != blame.line)
            others << QString::number(line);
    if (!blame.isSure && blame.cause != Blame::Cause::Crash)
        sentences << tr("Lowbit is not sure of the cause.");
    if (others.size() == 1)
        sentences << tr("Look at line %1 too.").arg(others.front());
    else if (!others.isEmpty())
        sentences << tr("Look at lines %1 too.").arg(BoardText::list(others));
    return sentences.join(u' ');
}

QString RecordingText::sizeInWords(const Board& board) {
    return board.isClassic() ? tr("nine") : tr("sixteen");
}

QString RecordingText::facts(const Blame& blame) {
    using enum Blame::Cause;
    const QString line = QString::number(blame.line);
    switch (blame.cause) {
    case NotRestored:
    case WronglyRestored:
    case DigitLeft:
    case LeftFromLastPuzzle:
        return undoFacts(blame);
    case WrongIndex:
    case UnitNotChecked:
    case NotNoted:
    case WrongCells:
    case CellNotChecked:
    case CheckIgnored:
        return checkFacts(blame);
    case SuccessIgnored:
    case SuccessNotReturned:
    case FailureIgnored:
    case GivesUpEarly:
    case StopsEarly:
        return returnFacts(blame);
    case WrongFormula:
        return tr("For the %3 rows and columns, the formula %2 in line %1 has fewer than %3 "
                  "different results. Usually exactly one of its two parts is multiplied by %4.")
            .arg(line, asCode(blame.name), sizeInWords(blame.board),
                 QString::number(blame.board.boxHeight()));
    case WrongLoopBound:
        // The values of a loop over a box depend on the box, so they are not stated.
        if (blame.count <= blame.board.boxHeight() + 1)
            return tr("The loop at line %1 runs %2 times, but a box has %3 rows and %3 columns.")
                       .arg(line, QString::number(blame.count),
                            QString::number(blame.board.boxHeight())) +
                   ' ' + consequence(blame);
        return (tr("The loop at line %1 runs %2 times, with %3 going from %4 to %5.")
                    .arg(line, QString::number(blame.count), asCode(blame.name), blame.before,
                         blame.after) +
                ' ' + consequence(blame))
            .trimmed();
    case NeverEmptied:
        return tr("Line %1 adds to %2, and nothing empties %2 between puzzles.")
                   .arg(line, asCode(blame.name)) +
               ' ' + tr("The program solves the same puzzle correctly when it comes first.");
    case ResultNotUsed:
        return tr("%2 reports whether it has solved the grid. Line %1 calls it, but does not use "
                  "that result.")
            .arg(line, asCode(blame.name));
    case LeavesBeforeLine:
        return tr("The program always leaves the block at line %1, so it never runs %2.")
            .arg(line, asCode(blame.name));
    case NeverCalled:
        return tr("No line calls %2, although line %1 calls a function like it.")
            .arg(line, asCode(blame.name));
    case ChangesClue:
        return tr("Line %1 writes to %2, which holds a clue.")
            .arg(line, BoardText::name(blame.otherCell.value()));
    case Crash:
        return tr("Every step before the crash was legal.");
    case EndlessLoop:
        return tr("The program repeats the same lines from line %1 on, with the same values, and "
                  "places no digit.")
            .arg(line);
    case WrongOutput:
        return tr("The board is solved, but the program does not print that solution. Line %1 is "
                  "the last to read the board.")
            .arg(line);
    case Unknown:
        break;
    }
    return consequence(blame) + ' ' +
           tr("Line %1 is one of the last lines that ran before that.").arg(line);
}

/// Says which digit clashes or is missed, if the blame names one.
QString RecordingText::consequence(const Blame& blame) {
    if (!blame.candidate)
        return {};
    const QString placement = SearchText::placement(*blame.candidate, blame.board);
    return blame.otherCell
               ? tr("The program places %1, although %2 has that digit.")
                     .arg(placement, BoardText::name(*blame.otherCell))
               : tr("The solution has %1, but the program never tries that digit there.")
                     .arg(placement);
}

QString RecordingText::undoFacts(const Blame& blame) {
    const QString line = QString::number(blame.line);
    const QString name = asCode(blame.name);
    if (blame.cause == Blame::Cause::LeftFromLastPuzzle)
        return (blame.after.isEmpty()
                    ? tr("When this puzzle's search begins, %2 still holds what line %1 put there "
                         "for the puzzle before.")
                          .arg(line, name)
                    : tr("When this puzzle's search begins, %3 holds %2, which line %1 wrote. That "
                         "value "
                         "depends on the puzzle before, because nothing resets %3 between puzzles.")
                          .arg(line, blame.after, name)) +
               ' ' + tr("The program solves the same puzzle correctly when it comes first.");
    if (blame.cause == Blame::Cause::DigitLeft)
        return tr("Line %1 placed %2. That digit failed, but %3 still holds it after the call has "
                  "returned, and the search reads it again.")
            .arg(line, SearchText::placement(blame.candidate.value(), blame.board), name);
    const bool isWrongUndo = blame.cause == Blame::Cause::WronglyRestored;
    if (!blame.candidate)
        return tr("Line %1 changed %2. After the recursive call has failed, %2 is not changed "
                  "back.")
            .arg(line, name);
    const QString digit = BoardText::name(blame.candidate->digit, blame.board);
    if (isWrongUndo && !blame.after.isEmpty())
        return tr("%1 was %2 before the program placed %3. Line %4 should restore that value, but "
                  "leaves %5.")
            .arg(name, blame.before, SearchText::placement(*blame.candidate, blame.board), line,
                 blame.after);
    if (isWrongUndo)
        return tr("Line %1 undoes %2, but leaves %3 different from before that placement.")
            .arg(line, SearchText::placement(*blame.candidate, blame.board), name);
    if (blame.change == Blame::Change::AddsDigit)
        return tr("Line %1 added %2 to %3. The %2 was taken off the board, but %3 still holds it.")
            .arg(line, digit, name);
    if (blame.change == Blame::Change::RemovesDigit)
        return tr("Line %1 removed %2 from %3. The %2 was taken off the board, but it was not put "
                  "back into %3.")
            .arg(line, digit, name);
    if (blame.after.isEmpty())
        return tr("Line %1 changed %2 for the digit %3. The %3 was taken off the board, but %2 was "
                  "not changed back.")
            .arg(line, name, digit);
    return tr("Line %1 changed %2 from %3 to %4 for the digit %5. The %5 was taken off the board, "
              "but %2 was not changed back.")
        .arg(line, name, blame.before, blame.after, digit);
}

QString RecordingText::checkFacts(const Blame& blame) {
    const QString line = QString::number(blame.line);
    const Cell otherCell = blame.otherCell.value();
    const QString other = BoardText::name(otherCell);
    if (blame.cause == Blame::Cause::WrongIndex)
        return tr("For %1, line %2 uses %3. That is the wrong element for this cell's box. Each of "
                  "the %4 boxes needs its own element, and every line must choose the same one.")
            .arg(other, line, asCode(blame.name), sizeInWords(blame.board));
    if (blame.cause == Blame::Cause::WrongCells)
        return tr("To check %1, line %2 looks at %3, which is not in that cell's row, column or "
                  "box.")
            .arg(SearchText::placement(blame.candidate.value(), blame.board), line, other);

    QString cause;
    if (blame.cause == Blame::Cause::CheckIgnored)
        cause = blame.name.isEmpty()
                    ? tr("Line %1 does look at %2, but that does not stop the placement.")
                          .arg(line, other)
                    : tr("Line %1 does read %2, but that does not stop the placement.")
                          .arg(line, asCode(blame.name));
    else if (blame.cause == Blame::Cause::NotNoted)
        cause = tr("The digit of %1 was never marked in %2. The mark is missing near line %3.")
                    .arg(other, asCode(blame.name), line);
    else if (blame.cause == Blame::Cause::CellNotChecked)
        cause = tr("Line %1 looks at only %2 of the %5 cells of %3, and not at %4.")
                    .arg(line, QString::number(blame.count), BoardText::name(blame.unit.value()),
                         other, sizeInWords(blame.board));
    else if (blame.name.isEmpty())
        cause = tr("No line checks %2. That check is missing near line %1.")
                    .arg(line, BoardText::name(blame.unit.value()));
    else
        cause = tr("The check at line %1 does not read %2, which has the digits of %3.")
                    .arg(line, asCode(blame.name), BoardText::name(blame.unit.value()));
    return consequence(blame) + ' ' + cause;
}

QString RecordingText::returnFacts(const Blame& blame) {
    const QString line = QString::number(blame.line);
    const QString name = asCode(blame.name);
    const QString returns = blame.after.isEmpty()
                                ? tr("%1 returns at line %2").arg(name, line)
                                : tr("%1 returns %2 at line %3").arg(name, blame.after, line);
    if (blame.cause == Blame::Cause::SuccessIgnored)
        return tr("The call of %1 at line %2 solves the grid. But the program goes on as if that "
                  "call had failed, and takes a digit back.")
            .arg(name, line);
    if (blame.cause == Blame::Cause::SuccessNotReturned)
        return tr("The grid is full and right, but %1. Its caller takes that as a failure.")
            .arg(returns);
    if (blame.cause == Blame::Cause::FailureIgnored)
        return tr("A recursive call failed, but %1, as if that call had succeeded.").arg(returns);
    if (blame.cause == Blame::Cause::GivesUpEarly)
        return (tr("At line %1, %2 leaves its loop before it has tried every digit.")
                    .arg(line, name) +
                ' ' + consequence(blame))
            .trimmed();
    return blame.count == 1 ? tr("%1, although one cell is still blank.").arg(returns)
                            : tr("%1, although %2 cells are still blank.")
                                  .arg(returns, QString::number(blame.count));
}

} // namespace lowbit
