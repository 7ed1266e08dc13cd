#pragma once

#include "core/board/direction.h"
#include "core/search/breakpoints.h"

namespace lowbit {

/// A move through the lines of the listing, like a debugger's Step Into, Step Over and Step Out.
struct LineMove {
    enum class Kind : std::uint8_t {
        Into, ///< Goes to the next line, in any call of solve().
        Over, ///< Goes to the next line of the current call or of one of its callers.
        Out,  ///< Goes to the next line of one of the callers.
    };

    Kind kind = Kind::Into;
    Direction direction = Direction::Forward;

    /// Calls of solve() are numbered from 0 at the outermost. If the move starts in `call`, it may
    /// end in any call whose number is below the result. For example, from call 3, Over gives 4 and
    /// Out gives 3.
    std::size_t callsAllowed(std::size_t call) const {
        return kind == Kind::Into ? Board::mostCells + 1 : kind == Kind::Over ? call + 1 : call;
    }
};

/// Returns the index of the nearest line in `direction` for which `wanted` is true. The line `from`
/// itself is skipped. If `from` has no value, all the lines are checked.
template <typename Wanted>
std::optional<LineIndex> findLine(const std::vector<Line>& lines, std::optional<LineIndex> from,
                                  Direction direction, Wanted wanted) {
    const bool forward = direction == Direction::Forward;
    // The index is unsigned and wraps around. `lastLine` is the largest possible value, so a
    // forward loop without `from` starts at lastLine + 1, which is 0. A backward loop goes from 0
    // to the largest value, so `at < lines.size()` ends the loop in both directions.
    for (LineIndex at = forward ? from.value_or(lastLine) + 1 : from.value_or(lines.size()) - 1;
         at < lines.size(); forward ? ++at : --at)
        if (wanted(lines[at]))
            return at;
    return std::nullopt;
}

} // namespace lowbit
