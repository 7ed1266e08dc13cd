#pragma once

// No line of code is stored anywhere. Those that run between one step and the next follow from the
// search at that step, so stepping by line works backwards and at any depth.

#include "core/search/moment.h"
#include "core/search/phase.h"

namespace lowbit {

/// A line that has just run, and the call that ran it, counting from 0 at the outermost.
struct Line {
    Phase phase = Phase::Start;
    std::size_t call = 0;
};

/// Which of a step's lines, from 0. Any number past the end means the last.
using LineIndex = std::size_t;
inline constexpr LineIndex lastLine = std::numeric_limits<LineIndex>::max();

/// The line that made the step, and those after it that leave the grid as it is.
std::vector<Line> linesOf(const Moment& moment);

/// One call on the stack, as of the line that it ran last.
struct Call {
    Phase phase = Phase::Start;
    std::optional<Node> node{}; ///< None before it has chosen, and in a full grid.

    /// The turn of the option that `bit` stands for, while it stands for one.
    std::optional<std::size_t> turn() const;
    /// The variables, once they have a value.
    std::optional<std::uint16_t> x() const;
    std::optional<std::uint16_t> bit() const;
};

/// Outermost first.
std::vector<Call> callStack(const Moment& moment, Line line);

} // namespace lowbit
