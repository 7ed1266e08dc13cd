#pragma once

#include "app/cli/command.h"
#include "core/diagnosis/review.h"
#include "core/logic/deduction.h"

#include <QByteArray>

namespace lowbit::cli {

/// How `hint` and `explain` print a deduction.
enum class StepStyle : std::uint8_t { Sentence, WithProof, Json };

QCommandLineOption proofsOption();
StepStyle stepStyleOf(const Arguments& arguments);

/// Returns the text that `hint` and `explain` print for one puzzle.
QByteArray stepsReport(const Position& position, const Review& review,
                       const std::vector<Deduction>& steps, StepStyle style);

} // namespace lowbit::cli
