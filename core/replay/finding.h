#pragma once

#include "core/replay/numbering.h"
#include "core/search/logged_search.h"

namespace lowbit {

/// What Lowbit found in a log, which is the list of steps that a user's solver program printed. The
/// finding is the log's first mistake. If the log has no mistake, the finding says how the log
/// ends.
struct Finding {
    enum class Kind : std::uint8_t {
        /// The step fills the grid correctly.
        Solved,
        /// The step places a digit in a filled cell. `other` is what the cell holds.
        FilledCell,
        /// The step places a digit that clashes with `other`, and the next step does not undo it.
        Clash,
        /// The step undoes something that is not the most recent placement on the board. `other` is
        /// that placement. `other` is empty if the program has no digit on the board.
        WrongUndo,
        /// The step undoes a digit that was part of a solution. `other` is a correct placement that
        /// the program could have made instead.
        LostSolution,
        /// The log ends before the grid is full. If the program has undone every digit although the
        /// puzzle has a solution, `other` is a correct placement that it missed.
        Unfinished,
    };

    Kind kind = Kind::Unfinished;
    StepCount step = 0; ///< The step that the finding is about, or 0 if the log has no step.
    LogLine line = 0;   ///< The line of the log that holds that step.
    /// True if the steps were recorded and not printed. `line` is then a line of the source.
    bool isInSource = false;
    // The cell and the digit of that step. The log may print an undo without a digit, or with
    // neither a cell nor a digit.
    std::optional<Cell> cell{};
    std::optional<Digit> digit{};
    /// A second placement. Its meaning depends on `kind`; see Kind.
    std::optional<Candidate> other{};

    // These three members are set if the program missed the correct placement `other`. They help
    // to guess which bug caused that.
    DigitSet tried{};     ///< The digits that the program tried in that cell before it gave up.
    DigitSet everTried{}; ///< The digits that the program has tried in any cell so far.
    /// True if the missed digit was undone earlier in the same row, column or box. That undo may
    /// have failed to restore a mask.
    bool wasUndoneNearby = false;

    bool undoesSolution = false; ///< True if the step after the solving step is an undo.
    bool puzzleHasSolution = true;
    Board board{};

    /// Returns whether the step is illegal, which means that no correct backtracking search could
    /// take it. Such a step cannot be replayed.
    bool isIllegal() const {
        return kind == Kind::FilledCell || kind == Kind::Clash || kind == Kind::WrongUndo;
    }
    /// Returns the step at which the board shows the finding best. For a mistake, that is the step
    /// just before the mistake.
    StepCount shownAt() const {
        return isIllegal() || kind == Kind::LostSolution ? step - 1 : step;
    }
};

/// The result of checking every step of a log.
struct Examination {
    Finding finding;
    /// The log's steps. They end before the first illegal step, or with the step that solves the
    /// puzzle.
    LoggedSearch legalSteps;
    /// False if the log has an illegal step. That step may come after the step in `finding`,
    /// because the check continues after a LostSolution.
    bool isLegal = true;

    /// Checks the log of a search that started from `clues`. The clues must not clash, and
    /// `numbering` must be a result of Numbering::fitting() for this log.
    static Examination of(const Grid& clues, const Log& log, Numbering numbering);
};

} // namespace lowbit
