#pragma once

#include "core/board/direction.h"
#include "core/search/breakpoints.h"

namespace lowbit {

/// A debugger's step through the code.
struct LineMove {
    enum class Kind : std::uint8_t {
        Into, ///< To the next line, in whichever call.
        Over, ///< To the next line of this call, or of one further out.
        Out,  ///< To the next line of a call further out.
    };

    Kind kind = Kind::Into;
    Direction direction = Direction::Forward;

    /// How many calls, from the outermost, it may end in when it starts in this one.
    std::size_t callsAllowed(std::size_t call) const {
        return kind == Kind::Into ? cellCount + 1 : kind == Kind::Over ? call + 1 : call;
    }
};

/// The first of a step's lines that is wanted, going one way from just past `from`, or else from
/// the step's edge.
template <typename Wanted>
std::optional<LineIndex> findLine(const std::vector<Line>& lines, std::optional<LineIndex> from,
                                  Direction direction, Wanted wanted) {
    const bool forward = direction == Direction::Forward;
    // Going backward, the index ends the loop by wrapping around.
    for (LineIndex at = forward ? from.value_or(lastLine) + 1 : from.value_or(lines.size()) - 1;
         at < lines.size(); forward ? ++at : --at)
        if (wanted(lines[at]))
            return at;
    return std::nullopt;
}

} // namespace lowbit
