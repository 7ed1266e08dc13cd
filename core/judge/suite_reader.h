#pragma once

#include "core/formats/read_options.h"
#include "core/formats/remark.h"
#include "core/judge/suite.h"

#include <QIODevice>

#include <variant>

namespace lowbit {

/// The puzzles of an open file, or its first error. It stops at one more than Suite::mostPuzzles.
std::variant<Suite, ReadError> readSuite(QIODevice& file, const ReadOptions& options,
                                         Remarks* remarks = nullptr);

} // namespace lowbit
