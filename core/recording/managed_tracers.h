#pragma once

// Java and JavaScript run in virtual machines. Both tracers insert calls of hooks into Lowbit's
// copy of the source, and then run that copy with the same command as the judge.

#include "core/program/source.h"

namespace lowbit {

BuildRecipe javaTracer(const CompleteSource& source);
BuildRecipe javaScriptTracer(const CompleteSource& source);

} // namespace lowbit
