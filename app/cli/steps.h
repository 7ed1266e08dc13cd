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

/// Which steps were looked for: the next steps, the next steps with one technique, or all steps.
enum class Sought : std::uint8_t { NextStep, OneTechnique, WholePath };

/// Returns the text that `hint` and `explain` print for one puzzle.
QByteArray stepsReport(const Position& position, const Review& review,
                       const std::vector<Deduction>& steps, Sought sought, StepStyle style);

} // namespace lowbit::cli
