#pragma once

#include "core/program/build.h"

namespace lowbit {

/// Returns whether this build of Lowbit can trace C and C++. That needs Linux on x86-64.
bool hasNativeTracer();

/// Compiles a C or C++ source together with the tracer in resources/tracers/native. Without
/// hasNativeTracer(), it returns a BuildError with the cause MissingTool.
Build::Result buildWithNativeTracer(const CompleteSource& source,
                                    const Cancelled& cancelled = neverCancelled);

} // namespace lowbit
