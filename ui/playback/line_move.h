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

    /// Returns how many calls the move may end in, if it starts in `call`. Calls are numbered from
    /// 0 at the outermost, so the move may end in any call whose number is below the result.
    std::size_t callsAllowed(std::size_t call) const {
        return kind == Kind::Into ? cellCount + 1 : kind == Kind::Over ? call + 1 : call;
    }
};

/// Returns the index of the nearest line in `direction` for which `wanted` is true. The search
/// starts next to the line `from`. Without `from` it covers all the lines.
template <typename Wanted>
std::optional<LineIndex> findLine(const std::vector<Line>& lines, std::optional<LineIndex> from,
                                  Direction direction, Wanted wanted) {
    const bool forward = direction == Direction::Forward;
    // The index is unsigned and wraps around. `lastLine` is the largest index, so lastLine + 1 is
    // 0. Going back from 0 gives the largest index, which ends the loop.
    for (LineIndex at = forward ? from.value_or(lastLine) + 1 : from.value_or(lines.size()) - 1;
         at < lines.size(); forward ? ++at : --at)
        if (wanted(lines[at]))
            return at;
    return std::nullopt;
}

} // namespace lowbit
