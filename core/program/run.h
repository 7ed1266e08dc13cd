#pragma once

#include "core/board/cancel.h"

#include <QStringList>

#include <chrono>

namespace lowbit {

using Duration = std::chrono::duration<double>;

/// We keep this many bytes from the start of a program's standard output, and the same number from
/// the start of its standard error.
inline constexpr qsizetype mostOutput = qsizetype{16} << 20;

struct Run;

/// Where a program runs, and what it may use.
struct RunSettings {
    static constexpr qint64 mostFileBytes = qint64{512} << 20;

    QString folder{};          ///< The working folder. If this is empty, it is Lowbit's own.
    QStringList environment{}; ///< Variables to add to the environment, each as "NAME=value".
    qint64 mostMemoryBytes = qint64{2} << 30;
    /// If this is true, a program that has read all its input waits for more, as at a keyboard.
    bool keepsInputOpen = false;
    /// If set, this is called whenever the output has grown. It returns true to stop the program.
    std::function<bool(const Run&)> hasPrintedEnough{};
};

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
    /// The text of the files that the program wrote. Program::run() also appends it to `output`.
    QByteArray written{};
    bool usedTooMuchMemory = false; ///< If this is true, Lowbit has killed the program.

    bool flooded() const { return outputSize > mostOutput; }
    bool endedWell() const { return end == End::Exited && code == 0; }

    /// Runs a program with this input, and blocks until it ends or is stopped. No process is left
    /// running. `command` holds the program and its arguments, and is not passed through a shell.
    /// On Linux, the time that the program spends waiting for a free processor does not count.
    static Run of(const QStringList& command, const QByteArray& input, Duration limit,
                  const Cancelled& cancelled = neverCancelled, const RunSettings& settings = {});
};

} // namespace lowbit
