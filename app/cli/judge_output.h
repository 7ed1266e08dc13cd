#pragma once

#include "core/judge/report.h"

namespace lowbit::cli {
QByteArray jsonOf(const Report& report);
/// Returns the report on a tested solver as text: a summary, and then each failure with the puzzles
/// that caused it. A table of times follows if some puzzles passed and every failure was a timeout.
QByteArray plainTextOf(const Report& report);

} // namespace lowbit::cli
