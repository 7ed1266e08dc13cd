#pragma once

#include "core/scan/photo.h"
#include "core/scan/transcript.h"

namespace lowbit {

struct Scan {
    Lattice lattice;
    Transcript transcript;
};

/// Reads the most prominent puzzle, if the photo has any.
std::optional<Scan> scan(const Photo& photo);
/// Reads the puzzle that a person has pointed out, if there is one.
std::optional<Scan> scan(const Photo& photo, const Corners& corners);

} // namespace lowbit
