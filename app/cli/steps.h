#pragma once

#include "core/diagnosis/review.h"
#include "core/logic/deduction.h"

#include <QByteArray>

namespace lowbit::cli {

/// What `hint` and `explain` print for one puzzle.
QByteArray stepsReport(const Position& position, const Review& review,
                       const std::vector<Deduction>& steps, bool json);

} // namespace lowbit::cli
