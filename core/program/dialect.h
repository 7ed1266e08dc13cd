#pragma once

#include "core/program/build.h"
#include "core/program/source_draft.h"

namespace lowbit {

/// Compiles the draft. Many learners' programs were written for an older version of their language,
/// or for another compiler. If the compiler's messages show such a dialect, this function adapts
/// the draft to the dialect and compiles it again.
Build::Result buildInItsDialect(SourceDraft draft, const Cancelled& cancelled);

} // namespace lowbit
