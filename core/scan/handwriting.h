#pragma once

#include "core/scan/reading.h"

namespace lowbit {

/// The model judges each digit alone. This weighs whether it is handwritten against the others.
Readings weighedByTheWholePage(const Readings& readings);

} // namespace lowbit
