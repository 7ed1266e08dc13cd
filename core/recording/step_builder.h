#pragma once

#include "core/recording/recording.h"

namespace lowbit {

/// Turns a program's writes to its board into the steps of a backtracking search, in which an undo
/// always takes back the newest digit. Real programs are less tidy than that:
///
///     What the program does                           The steps
///     ----------------------------------------------  --------------------------------------------
///     It writes a digit over another digit.           An undo, and then a placement
///     It leaves a digit behind when a call returns.   An undo at that return
///     It clears several cells, the oldest one first.  Their undos, the newest one first
///
/// A digit that is left behind is not always a failed digit: the call may have deduced it. So its
/// undo is added only once the program shows that it has given the digit up.
class StepBuilder {
public:
    using Origin = Recording::Origin;

    /// The steps are added to `recording.moves` and `recording.origins`.
    StepBuilder(const Grid& clues, Recording& recording);

    /// `owner` is the depth of the call that tries the digit. It is 0 if there is no recursion.
    void write(Cell cell, std::optional<Digit> digit, const Origin& origin, std::size_t owner);
    /// Takes the steps that lead to this board.
    void moveTo(const Grid& board, const Origin& origin, std::size_t owner);
    /// The call at this depth returns.
    void leave(std::size_t depth, const Origin& origin);
    /// Undoes the digits that the program has left behind or cleared at the end of its run.
    void finish();

    /// Returns the clues and the digits that have been placed and not undone.
    const Grid& grid() const { return grid_; }
    bool isSolved() const { return placed_.size() == blanks_ && grid_.clashes().empty(); }

private:
    struct Placed {
        Candidate candidate;
        std::size_t owner = 0;
        std::optional<Origin> left{};    ///< Where the owner returned.
        std::optional<Origin> cleared{}; ///< Where the program cleared the cell.
    };

    void addClearedClues();
    void add(Step::Kind kind, Candidate candidate, const Origin& origin);
    void place(Candidate candidate, const Origin& origin, std::size_t owner);
    void undoNewest(const Origin& origin);
    void undoFrom(std::size_t depth, const Origin& origin);
    std::size_t firstGivenUp(Candidate next) const;

    Grid clues_;
    Grid grid_;
    std::size_t blanks_;
    std::vector<Placed> placed_; ///< The oldest digit comes first.
    std::vector<std::pair<Candidate, Origin>> clearedClues_;
    Recording* recording_;
};

} // namespace lowbit
