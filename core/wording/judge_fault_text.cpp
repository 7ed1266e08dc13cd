#include "core/wording/board_text.h"
#include "core/wording/judge_text.h"
#include "core/wording/replay_text.h"

#include <csignal>

namespace lowbit {

QString JudgeText::name(Fault::Kind kind) {
    return std::array{tr("Wrong answer"), tr("Changed clue"), tr("Unreadable output"),
                      tr("Crash"),        tr("Timeout"),      tr("State left over")}
        .at(static_cast<std::size_t>(kind));
}

QString JudgeText::describe(const Fault& fault) {
    const auto [fact, guess] = accountOf(fault);
    if (fault.mayMisreadInput)
        return fact + ' ' +
               tr("No form of input that Lowbit tried suits the program, so its algorithm may be "
                  "right. Check how it reads its puzzle.");
    return guess.isEmpty() ? fact : fact + ' ' + guess;
}

QString JudgeText::describe(const Report::Failure& failure) {
    return failure.blame || failure.isOnlySlow ? accountOf(failure.fault).fact
                                               : describe(failure.fault);
}

JudgeText::Account JudgeText::accountOf(const Fault& fault) {
    const Grid& puzzle = fault.puzzles.back();
    if (fault.kind == Fault::Kind::StateLeak)
        return stateLeak(fault);
    if (fault.kind == Fault::Kind::Crash)
        return crash(fault);
    if (fault.kind == Fault::Kind::Timeout)
        return timeout(fault);
    if (fault.kind == Fault::Kind::BadOutput && !fault.run.endedWell())
        return {tr("It was stopped after printing %1 MB.").arg(fault.run.outputSize >> 20),
                tr("Is it printing in an endless loop?")};
    if (fault.rightSum)
        return {tr("It did not print the right sum, which is %1.").arg(*fault.rightSum)};
    if (fault.saysNoSolution && fault.answer.value_or(puzzle) == puzzle)
        return withOnlyBlank(tr("It gave up, although the puzzle has a solution."), puzzle);
    if (fault.answer)
        return wrongGrid(*fault.answer, puzzle);
    if (fault.kind == Fault::Kind::WrongAnswer)
        return withOnlyBlank(tr("It gave up: it ended without printing a solution."), puzzle);
    return fault.run.output.trimmed().isEmpty()
               ? Account{tr("It printed nothing."), tr("Does it print when it finds no solution?")}
               : Account{
                     tr("No grid of %1 cells is in its output.").arg(puzzle.board().cellCount()),
                     tr("Does it print every cell?")};
}

/// Describes a program that filled no blank. If there is one blank, it names the needed digit.
JudgeText::Account JudgeText::withOnlyBlank(const QString& fact, const Grid& puzzle) {
    const CellSet blanks = puzzle.blanks();
    if (blanks.size() != 1 || puzzle.candidates(blanks.first()).empty())
        return {fact, tr("Does an undo restore every mask, and is the result of the recursive call "
                         "returned?")};
    return {fact + ' ' +
                tr("The only blank, %1, needs the digit %2.")
                    .arg(BoardText::name(blanks.first()),
                         BoardText::listOf(puzzle.candidates(blanks.first()), puzzle.board())),
            tr("Does its loop reach that digit, is the box index correct, and is the "
               "result of the recursive call returned?")};
}

JudgeText::Account JudgeText::wrongGrid(const Grid& answer, const Grid& puzzle) {
    if (answer == puzzle)
        return withOnlyBlank(tr("It returned the puzzle unchanged."), puzzle);
    for (const Cell clue : puzzle.filled())
        if (answer[clue] != puzzle[clue])
            return {tr("The clue %1 became %2.")
                        .arg(SearchText::placement({clue, puzzle.digitAt(clue)}, puzzle.board()),
                             answer[clue] ? BoardText::name(answer.digitAt(clue), puzzle.board())
                                          : tr("a blank")),
                    tr("Are the clues read into the right cells, and left alone?")};
    if (!answer.clashes().empty())
        return {tr("In its answer, %1.").arg(BoardText::clash(answer))};
    const CellSet blanks = answer.blanks();
    return {
        tr("It returned with blanks left: %1.")
            .arg(blanks.size() > 3 ? tr("%1 cells").arg(blanks.size()) : BoardText::listOf(blanks)),
        tr("Does it reach every cell, and undo every digit that failed?")};
}

JudgeText::Account JudgeText::timeout(const Fault& fault) {
    constexpr int fewBlanks = 20;
    return {tr("It was still running after %1.").arg(time(fault.run.time)),
            fault.answeredRightly ? tr("It had printed the right answer: does it stop at "
                                       "\"end\", and at the end of its input?")
            : fault.puzzles.back().blanks().size() <= fewBlanks
                ? tr("This puzzle needs only a few steps, so look for a loop that never ends.")
                : tr("Either a loop never ends, or the search is too slow: try the cell with "
                     "the fewest candidates first.")};
}

QString JudgeText::describe(const UncaughtError& error) {
    const QString message = excerptOf({error.message});
    return error.line == 0 ? tr("It stopped with the error \"%1\".").arg(message)
                           : tr("It stopped at line %1 with the error \"%2\".")
                                 .arg(QString::number(error.line), message);
}

JudgeText::Account JudgeText::crash(const Fault& fault) {
    const Run& run = fault.run;
    Account account;
    if (fault.error)
        account = {describe(*fault.error)};
    else if (run.usedTooMuchMemory)
        account = {tr("It was stopped because it used more than %1 GB of memory.")
                       .arg(RunSettings().mostMemoryBytes >> 30),
                   tr("Look for a list that grows without end.")};
    else if (run.end == Run::End::Exited)
        account = {tr("It ended with the exit status %1.").arg(run.code)};
    else if (run.code == SIGSEGV)
        account = {tr("It crashed with a segmentation fault."),
                   tr("Look for an index out of range, or a recursion without end.")};
    else if (run.code == SIGABRT)
        account = {tr("It aborted, as after a failed assertion or an uncaught exception.")};
    else if (run.code == SIGFPE)
        account = {tr("It crashed on a division by zero.")};
    else
        account = {tr("It was killed by the signal %1.").arg(run.code)};
    if (fault.answeredRightly)
        account.guess =
            tr("It had printed the right answer: look at what it does after the last puzzle.");
    return account;
}

/// Describes a program that solves each puzzle alone, but fails when it gets several puzzles.
JudgeText::Account JudgeText::stateLeak(const Fault& fault) {
    QString fact = tr("Puzzles that each pass alone fail in one run: state is "
                      "left over from the puzzle before.");
    const Grid& last = fault.puzzles.back();
    if (fault.error)
        fact += ' ' + describe(*fault.error);
    else if (fault.answer && !fault.answer->extends(last) &&
             fault.answer->extends(fault.puzzles.front()))
        fact += ' ' + tr("For the last puzzle, it printed the first puzzle's grid again.");
    else if (fault.answer)
        fact += ' ' + tr("On the last puzzle: %1").arg(wrongGrid(*fault.answer, last).fact);
    const bool isSilent =
        fault.run.endedWell() && fault.solved > 0 && !fault.answer && !fault.saysNoSolution;
    return {fact,
            isSilent ? tr("Your program printed no grid for this puzzle. Does it go on to a second "
                          "puzzle, and reset every global mask, counter and flag first?")
                     : tr("Reset every global mask, counter and flag before each puzzle.")};
}

QString JudgeText::steps(const Report::Failure& failure) {
    if (!failure.replay)
        return {};
    const Finding& finding = failure.replay->finding;
    if (finding.kind == Finding::Kind::Unfinished && !finding.other &&
        failure.fault.run.endedWell())
        return tr("Every step that it printed was legal, but it returned with blanks left.");
    if (finding.kind == Finding::Kind::Solved && !finding.undoesSolution)
        return tr("The steps that it printed solve the puzzle, so the mistake comes after them.");
    return tr("%1. %2").arg(ReplayText::heading(finding), ReplayText::explanation(finding));
}

QString JudgeText::lastOutput(const Fault& fault) {
    constexpr qsizetype mostLines = 5;
    constexpr qsizetype mostBytes = 2000;
    const Run& run = fault.run;
    if (fault.error)
        return excerptOf({fault.error->message});
    if (fault.answer || fault.kind == Fault::Kind::Timeout)
        return {};
    const bool showsErrors = run.output.trimmed().isEmpty() ||
                             (fault.kind == Fault::Kind::Crash && !run.lastErrors.isEmpty());
    const QStringList lines =
        QString::fromUtf8((showsErrors ? run.lastErrors : run.output).right(mostBytes))
            .remove(u'\r')
            .split(u'\n', Qt::SkipEmptyParts);
    return excerptOf(lines.last(std::min(mostLines, lines.size())));
}

QString JudgeText::excerptOf(QStringList lines) {
    constexpr qsizetype mostCharacters = 200;
    for (QString& line : lines) {
        if (line.size() > mostCharacters)
            line = line.left(mostCharacters / 2) + " … " + line.right(mostCharacters / 2);
        for (QChar& character : line)
            if (character.category() == QChar::Other_Control)
                character = character == u'\t' ? QChar::Space : QChar::ReplacementCharacter;
    }
    return lines.join(u'\n');
}

} // namespace lowbit
