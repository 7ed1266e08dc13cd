#pragma once

// Lowbit knows the solution, so it can tell the first step at which a learner's program goes wrong.
// To find the line that causes that step, it works in three stages:
//
// 1. It runs the program again up to that step, and notes every line, write and read (Execution).
// 2. It adds what it knows about Sudoku: which variable is the board, which digit was missed or
//    clashes, and during which lines the program decided that (Evidence).
// 3. Each rule in rules.h looks in the evidence for one kind of bug. The most certain finding wins.

#include "core/recording/recorder.h"

namespace lowbit {

/// The lines of a learner's source that most likely cause a wrong answer, and the facts that show
/// it. Each value of Cause says which of the facts it uses.
struct Blame {
    static constexpr std::size_t mostLines = 3;

    enum class Cause : std::uint8_t {
        /// `line` changed `name` from `before` to `after` for `candidate`. No undo changed it back.
        NotRestored,
        /// `line` undid `candidate`, but left `after` in `name`, which held `before` at first.
        WronglyRestored,
        /// `line` placed `candidate`, which stayed in `name` after its call had failed.
        DigitLeft,
        /// `line` left `after` in `name`, which depends on an earlier puzzle.
        LeftFromLastPuzzle,
        /// `line` adds to the list `name`, which no line empties between puzzles.
        NeverEmptied,
        /// `line` uses the element `name` for `otherCell`, but that element is not for its box.
        WrongIndex,
        /// The formula `name` in `line` has fewer different results than the board has boxes.
        WrongFormula,
        /// `candidate` clashes with `otherCell`, and no line checked their `unit`.
        UnitNotChecked,
        /// `candidate` clashes with `otherCell`, whose digit was never noted in the table `name`.
        NotNoted,
        /// To check `candidate`, `line` looked at `otherCell`, which is not one of its peers.
        WrongCells,
        /// `line` looked at `count` cells of `unit`, but not at `otherCell`, with which `candidate`
        /// clashes.
        CellNotChecked,
        /// `line` looked at `otherCell`, but `candidate` was placed although it clashes there.
        CheckIgnored,
        /// The loop at `line` runs `count` times, with `name` going from `before` to `after`.
        WrongLoopBound,
        /// The grid was solved, but `line` went on after its call of the function `name`.
        SuccessIgnored,
        /// The grid was solved, but the function `name` returned `after` at `line`.
        SuccessNotReturned,
        /// The function `name` failed, but its caller returned `after` at `line`.
        FailureIgnored,
        /// The function `name` returned at `line`, from inside its loop, before it tried
        /// `candidate`.
        GivesUpEarly,
        /// The function `name` returned `after` at `line`, with `count` cells still blank.
        StopsEarly,
        /// `line` calls the search function `name`, and does not use its result.
        ResultNotUsed,
        /// `line` always leaves its block, so the code `name` in the next line cannot run.
        LeavesBeforeLine,
        /// No line calls the function `name`, although `line` calls a function with a similar name.
        NeverCalled,
        /// `line` overwrote the clue in `otherCell`.
        ChangesClue,
        Crash,
        EndlessLoop,
        /// The board was solved, but the output is wrong. `line` was the last to read the board.
        WrongOutput,
        /// `line` was the last to decide about `candidate`, which clashes with `otherCell` if that
        /// is set, and was missed otherwise.
        Unknown,
    };

    /// What a line does to a mask or a set.
    enum class Change : std::uint8_t { Other, AddsDigit, RemovesDigit };

    Cause cause = Cause::Unknown;
    std::vector<SourceLine> lines{}; ///< The likeliest line comes first.

    SourceLine line = 0; ///< The line at which the fault shows. It is one of `lines`.
    QString name{};
    QString before{};
    QString after{};
    std::optional<Candidate> candidate{};
    std::optional<Cell> otherCell{};
    std::optional<Unit> unit{};
    int count = 0;
    Change change = Change::Other; ///< Used only for NotRestored.

    StepCount step = 0; ///< The step after which the board shows the mistake best.
    CellSet cells{};    ///< The cells that the explanation names.
    bool isSure = false;
    Board board{};

    /// Looks for the mistake in a recorded run. Returns nothing if the run has no mistake.
    static std::optional<Blame> of(const Recorder& recorder, const Recording& recording,
                                   const Cancelled& cancelled = neverCancelled);
    /// Looks for a typical mistake without running the program. Call this only for a program that
    /// is known to be wrong.
    static std::optional<Blame> inSource(const Source& source, const Board& board);
};

} // namespace lowbit
