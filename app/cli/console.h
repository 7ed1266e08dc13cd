#pragma once

#include <QString>

#include <cstdio>

namespace lowbit::cli {

/// On Windows, makes redirected streams binary and makes typed input UTF-8. Other systems need
/// nothing.
void prepareConsole();
bool isTerminal(std::FILE* stream);
/// Returns whether this open file is also the file to which standard output is redirected.
bool isStandardOutput(int descriptor);

/// Writes to standard output and flushes it. Throws Failure if that fails.
void print(QByteArrayView text);
/// Writes a line to standard error.
void complain(const QString& message);
/// Replaces the progress line on standard error. It shows only if standard error is a terminal and
/// standard output is not.
void showProgress(const QString& text);

} // namespace lowbit::cli
