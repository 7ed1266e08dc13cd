#pragma once

#include "core/board/cancel.h"

#include <QStringList>

#include <chrono>

namespace lowbit {

using Duration = std::chrono::duration<double>;

/// Of each stream that a program writes, this many bytes are kept from the start.
inline constexpr qsizetype mostOutput = qsizetype{16} << 20;

/// One run of another program, from its start to its end.
struct Run {
    enum class End : std::uint8_t { Exited, Signalled, TimedOut, Stopped, NotStarted };

    End end = End::Exited;
    int code = 0; ///< The exit status, or the signal.
    Duration time{};
    qint64 outputSize = 0;
    QByteArray output{};     ///< Its start and its end, if it is too long to keep.
    QByteArray errors{};     ///< The start of its standard error.
    QByteArray lastErrors{}; ///< The end of it, or why the program did not start.

    bool flooded() const { return outputSize > mostOutput; }
    bool endedWell() const { return end == End::Exited && code == 0; }

    /// The command is a program and its arguments, which no shell sees. It blocks, and leaves no
    /// process behind.
    static Run of(const QStringList& command, const QByteArray& input, Duration limit,
                  const Cancelled& cancelled = neverCancelled);
};

} // namespace lowbit
