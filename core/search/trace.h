#pragma once

#include "core/search/step.h"

#include <string>

namespace lowbit {

/// Returns the step as `lowbit-cli trace` prints it: "place r1c3 4" or "undo r1c3 4".
inline std::string traceLine(const Step& step, const Board& board) {
    return (step.kind == Step::Kind::Place ? "place " : "undo ") + step.cell.name() + ' ' +
           board.symbolOf(step.digit);
}

} // namespace lowbit
