#pragma once

#include "core/judge/report.h"

namespace lowbit::cli {
QByteArray jsonOf(const Report& report);
/// Returns the summary and each failure with its input. A table of times follows if some puzzles
/// passed and the only failures were timeouts.
QByteArray plainTextOf(const Report& report);

} // namespace lowbit::cli
