#pragma once

// Lets the window step through the listing line by line, as a debugger does.
//
// The search does not record which lines it ran. The lines between one step and the next can be
// worked out from the state of the search, so stepping by line also works backwards.

#include "core/search/moment.h"
#include "core/search/phase.h"

namespace lowbit {

/// A line of solve() that has just run.
struct Line {
    Phase phase = Phase::Start;
    std::size_t call = 0; ///< The call of solve() that ran the line. The outermost call is 0.
};

/// An index into the result of linesOf(). Any index past the end means the last line.
using LineIndex = std::size_t;
inline constexpr LineIndex lastLine = std::numeric_limits<LineIndex>::max();

/// Returns the lines that run during the step that `moment` has just taken, in order: the line that
/// placed or undid a digit, and every line after it until just before the grid changes again. At
/// step 0 the lines begin with Phase::Start.
std::vector<Line> linesOf(const Moment& moment, ListingStyle style = ListingStyle::Bitmask);

/// One call of solve() on the call stack, with its local variables.
struct Call {
    Phase phase = Phase::Start; ///< The line that this call ran last.
    /// The cell and candidates that the call chose (see node.h). It is not set before the call has
    /// chosen, or if the grid is full.
    std::optional<Node> node{};

    /// Returns which candidate the call is trying: 0 for its first candidate, 1 for its second, and
    /// so on. Returns nothing outside the body of the loop.
    std::optional<std::size_t> turn() const;
    /// Returns the listing's variable `x`: the mask of the candidates that have not failed yet.
    /// Returns nothing before `x` is set.
    std::optional<std::uint16_t> x() const;
    /// Returns the listing's variable `bit`: the mask of the candidate that is being tried. Returns
    /// nothing outside the body of the loop.
    std::optional<std::uint16_t> bit() const;
};

/// Returns the call stack just after the line has run, outermost call first. The line must come
/// from linesOf() for the same moment.
std::vector<Call> callStack(const Moment& moment, Line line);

} // namespace lowbit
