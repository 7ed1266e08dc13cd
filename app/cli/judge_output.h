#pragma once

#include "core/judge/report.h"

namespace lowbit::cli {

/// `name` is the path of the source file, or the command.
QByteArray jsonOf(const Report& report, const QString& name);
/// Returns the report on a tested solver as text: a summary, and then each failure with the puzzles
/// that caused it. A table of times follows if some puzzles passed and every failure was a timeout.
QByteArray plainTextOf(const Report& report);
/// Says why a solver was not judged, and quotes what the compiler or the solver printed.
QString plainTextOf(const NotRun& notRun);
/// Returns rows from JudgeText::tableRow() in aligned columns, with their headings.
QByteArray plainTableOf(QList<QStringList> rows);

} // namespace lowbit::cli
