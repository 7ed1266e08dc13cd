#pragma once

#include "core/logic/technique.h"

namespace lowbit {

/// How hard a puzzle is. The puzzle is solved by always making the easiest available deduction.
/// `rating` is the highest rating among these deductions, and `technique` is the technique of the
/// first deduction with that rating.
struct Grade {
    Rating rating;
    Technique technique;
};

} // namespace lowbit
