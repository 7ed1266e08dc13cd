#pragma once

#include <QString>

#include <cstdio>

namespace lowbit::cli {

/// Has Windows pass bytes unchanged and show them as UTF-8, as other systems do anyway.
void prepareConsole();
bool isTerminal(std::FILE* stream);
/// Whether this open file is also the file that standard output goes to.
bool isStandardOutput(int descriptor);

/// Writes to standard output at once, or throws Failure.
void print(QByteArrayView text);
/// Writes a line to standard error.
void complain(const QString& message);
/// Rewrites the progress line on standard error, if a person is there to see it.
void showProgress(const QString& text);

} // namespace lowbit::cli
