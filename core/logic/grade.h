#pragma once

#include "core/logic/technique.h"

namespace lowbit {

/// How hard a puzzle is. Someone who always makes the easiest available deduction meets nothing
/// harder than this rating, and meets it first with this technique.
struct Grade {
    Rating rating;
    Technique technique;
};

} // namespace lowbit
