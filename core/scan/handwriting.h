#pragma once

#include "core/scan/reading.h"

namespace lowbit {

/// Adjusts the probability that each digit is handwritten, by comparing the digit with the other
/// digits on the page. The neural network that reads the digits cannot do this, because it sees
/// only one cell at a time.
Readings adjustedForHandwriting(const Readings& readings);

} // namespace lowbit
