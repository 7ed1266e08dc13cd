#pragma once

#include "core/program/build.h"

namespace lowbit {

/// Compiles the source together with the tracer for its language. When the result runs, it writes
/// a trace, as resources/manual/contributing/tracers.md describes.
Build::Result buildWithTracer(const CompleteSource& source, const Cancelled& cancelled);

} // namespace lowbit
