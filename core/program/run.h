#pragma once

#include "core/board/cancel.h"

#include <QStringList>

#include <chrono>

namespace lowbit {

using Duration = std::chrono::duration<double>;

/// We keep this many bytes from the start of a program's standard output, and the same number from
/// the start of its standard error.
inline constexpr qsizetype mostOutput = qsizetype{16} << 20;

/// The result of executing another program once: how it ended, and what it printed.
struct Run {
    enum class End : std::uint8_t { Exited, Signalled, TimedOut, Stopped, NotStarted };

    End end = End::Exited;
    int code = 0; ///< The exit status, or the signal number if `end` is Signalled.
    Duration time{};
    qint64 outputSize = 0;
    QByteArray output{};     ///< Standard output. If it is too long, the middle is left out.
    QByteArray errors{};     ///< The start of standard error.
    QByteArray lastErrors{}; ///< The end of standard error, or why the program did not start.

    bool flooded() const { return outputSize > mostOutput; }
    bool endedWell() const { return end == End::Exited && code == 0; }

    /// Runs a program with this input, and blocks until it ends or is stopped. No process is left
    /// running. `command` holds the program and its arguments, and is not passed through a shell.
    static Run of(const QStringList& command, const QByteArray& input, Duration limit,
                  const Cancelled& cancelled = neverCancelled);
};

} // namespace lowbit
