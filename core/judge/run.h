#pragma once

#include "core/board/cancel.h"

#include <QStringList>

#include <chrono>

namespace lowbit {

using Duration = std::chrono::duration<double>;

/// A program is stopped once it has printed this many bytes. Of its errors, as many are kept.
inline constexpr qsizetype mostOutput = qsizetype{24} << 20;

/// One run of another program, from its start to its end.
struct Run {
    enum class End : std::uint8_t { Exited, Signalled, TimedOut, Flooded, Stopped, NotStarted };

    End end = End::Exited;
    int code = 0; ///< The exit status, or the signal.
    Duration time{};
    QByteArray output{};
    QByteArray errors{};     ///< The start of its standard error.
    QByteArray lastErrors{}; ///< The end of it, or why the program did not start.

    bool endedWell() const { return end == End::Exited && code == 0; }

    /// The command is a program and its arguments, which no shell sees. It blocks, and leaves no
    /// process behind.
    static Run of(const QStringList& command, const QByteArray& input, Duration limit,
                  const Cancelled& cancelled = neverCancelled);
};

} // namespace lowbit
