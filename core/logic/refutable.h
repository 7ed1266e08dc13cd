#pragma once

#include "core/logic/candidates.h"

namespace lowbit {

/// How a contradiction may be reached. Each way includes the ones above it.
enum class Refutation : std::uint8_t {
    Chain,   ///< By the links on the board, some candidate is both true and false.
    Forcing, ///< By the same links, a cell or a unit loses all its options.
    Dynamic, ///< By singles, where earlier consequences count.
};

/// The candidates that lead to a contradiction if they are assumed true. It does not say how, and
/// for that is many times faster than following each one's Implications.
CandidateSet refutable(const Candidates& candidates, Refutation way);

} // namespace lowbit
