#pragma once

#include "core/scan/reading.h"

namespace lowbit {

/// What the colours of the cells may mean. In a jigsaw or a killer puzzle, they show the regions or
/// the cages.
enum class Backgrounds : std::uint8_t { MayShowEntries, ShowRegions };

struct TypedEntries {
    Readings readings;
    /// Whether the digits taken for entries could equally be the clues, and the other way round.
    bool mayBeSwapped = false;
};

/// Finds the digits whose colour, shade, weight, size or background differs from that of the clues,
/// and raises the probability that they are entries. This is needed for screenshots, where the
/// player's entries are not handwritten.
TypedEntries typedEntriesIn(const Readings& readings, Backgrounds backgrounds);

} // namespace lowbit
