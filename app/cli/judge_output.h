#pragma once

#include "core/judge/report.h"

namespace lowbit::cli {
QByteArray jsonOf(const Report& report);
/// The summary, each failure with its input, and the times of a program that passed.
QByteArray plainTextOf(const Report& report);

} // namespace lowbit::cli
