#pragma once

#include "core/formats/line_editor.h"
#include "core/formats/writer.h"

namespace lowbit {

/// Puts a position in the place of a record that is all on one line, between whatever fields
/// surround it. Returns what the line cannot hold, or nothing if its cells cannot be found.
std::optional<Losses> replaceOneLine(LineEditor& lines, const Record& old,
                                     const Position& position);

} // namespace lowbit
