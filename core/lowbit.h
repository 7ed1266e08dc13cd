#pragma once

// The installed interface, which later releases keep working: the board's types, the search that
// can be watched, and the engine that answers.

#include "core/engine/engine.h"
#include "core/search/search.h"
