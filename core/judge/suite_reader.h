#pragma once

#include "core/formats/read_options.h"
#include "core/formats/remark.h"
#include "core/judge/suite.h"

#include <QIODevice>

#include <variant>

namespace lowbit {

/// Returns the puzzles of an open file, or the file's first error. It stops after
/// Suite::mostPuzzles + 1 puzzles, so that the caller can tell that there are too many.
std::variant<Suite, ReadError> readSuite(QIODevice& file, const ReadOptions& options,
                                         Remarks* remarks = nullptr);

} // namespace lowbit
