#pragma once

#include "core/game/moves.h"
#include "core/logic/deduction.h"

namespace lowbit {

/// A copy of a game, to which the steps suggested by the coach (see coach.h) are applied.
///
/// A cell's pencil marks are "incomplete" if they lack a digit that the cell may need. The coach
/// ignores such marks. Suppose a step only removed a digit from them. The coach would still ignore
/// the marks, and would suggest the same step again. So apply() first writes all the candidates of
/// that cell. Incomplete marks in other cells stay as the player wrote them.
class SteppedGame {
public:
    /// `incomplete` holds the cells whose pencil marks the coach ignores.
    SteppedGame(Puzzle game, CellSet incomplete)
        : game_(std::move(game)), incomplete_(incomplete) {}

    void apply(const Deduction& step);

    const Puzzle& puzzle() const { return game_; }
    /// Returns the position as the coach sees it, which is without the incomplete pencil marks.
    Position trustedPosition() const { return withoutMarks(game_.position, incomplete_); }

private:
    Puzzle game_;
    CellSet incomplete_;
};

} // namespace lowbit
