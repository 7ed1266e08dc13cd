#pragma once

#include "core/replay/numbering.h"
#include "core/search/script.h"

namespace lowbit {

/// The first thing that happens in a log to decide how its search went.
struct Finding {
    enum class Kind : std::uint8_t {
        Solved,
        FilledCell, ///< A placement in a cell that holds `other`.
        Clash,      ///< A placement that clashes with `other`, and stays.
        WrongUndo,  ///< An undo of something else than the newest digit, `other`, if there is one.
        LostSolution, ///< An undo of a digit that was right, while `other` could still have been.
        Unfinished,   ///< The log ends. If it gave up, `other` could still have been.
    };

    Kind kind = Kind::Unfinished;
    StepCount step = 0;
    LogLine line = 0;
    /// What that step names. An undo may leave out its digit, or both.
    std::optional<Cell> cell{};
    std::optional<Digit> digit{};
    std::optional<Candidate> other{};
    /// The digits that were tried in the cell of `other`, where that was overlooked.
    DigitSet tried{};
    DigitSet everTried{}; ///< In any cell, up to this step.
    /// Nothing stands that rules `other` out now, but it was placed and undone before.
    bool wasUndoneNearby = false;
    bool undoesSolution = false; ///< The log goes on to take its solution apart.
    bool puzzleHasSolution = true;

    bool isIllegal() const {
        return kind == Kind::FilledCell || kind == Kind::Clash || kind == Kind::WrongUndo;
    }
    /// The step at which the board shows it best: for a fault, just before it is made.
    StepCount shownAt() const {
        return isIllegal() || kind == Kind::LostSolution ? step - 1 : step;
    }
};

/// A log, checked against the rules of backtracking.
struct Examination {
    Finding finding;
    /// Its steps up to the first illegal one, or the one that solves the puzzle.
    Script script;
    bool isLegal = true; ///< Whether no step is illegal, even after the finding.

    /// The clues must not clash.
    static Examination of(const Grid& clues, const Log& log, Numbering numbering);
};

} // namespace lowbit
