#pragma once

#include <QString>

#include <cstdio>

namespace lowbit::cli {

/// On Windows, switches redirected standard streams to binary mode, so that line ends are not
/// translated, and makes the console deliver typed text as UTF-8. Does nothing on other systems.
void prepareConsole();
bool isTerminal(std::FILE* stream);
/// Returns whether this open file is also the file to which standard output is redirected.
bool isStandardOutput(int descriptor);

/// Writes to standard output and flushes it. Throws Failure if that fails.
void print(QByteArrayView text);
/// Writes a line to standard error.
void complain(const QString& message);
/// Replaces the progress line on standard error. The line is written only if standard error is a
/// terminal and standard output is not.
void showProgress(const QString& text);

} // namespace lowbit::cli
