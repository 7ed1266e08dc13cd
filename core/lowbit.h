#pragma once

// The header that a program includes to use the installed library. It needs no Qt, and later
// releases keep it working. The manual's library.md has examples.
//
// The build installs this header and every header that it includes, directly or not.

#include "core/engine/engine.h"         // solve() and counting solutions
#include "core/library/library.h"       // rate(), nextHint() and generate()
#include "core/library/stream_output.h" // Printing their results with <<
#include "core/search/search.h"         // The backtracking search, one step at a time
