#pragma once

#include "core/board/cancel.h"
#include "core/board/grid.h"
#include "core/replay/log_line.h"

#include <QIODevice>

#include <deque>
#include <variant>
#include <vector>

namespace lowbit {

inline constexpr std::size_t mostLoggedSteps = 20'000'000;
inline constexpr qint64 largestLog = qint64{1} << 30; ///< In bytes.

/// A line of a log, counting from 1.
using LogLine = std::uint32_t;

/// Why a log cannot be replayed.
struct LogError {
    enum class Cause : std::uint8_t {
        TooLarge,
        TooManySteps,
        NoSteps,
        OtherPuzzle, ///< Each of its `# PUZZLE` headers names another one.
        ClashingClues,
        NoSuchDigit, ///< At `line`.
        OffTheBoard, ///< At `line`.
        BothBases,   ///< `line` counts from 0, and `otherLine` from 1.
        AmbiguousBase,
        GivenUp, ///< It was cancelled.
    };
    Cause cause = Cause::NoSteps;
    LogLine line = 0;
    LogLine otherLine = 0;
};

/// The steps among a program's output, as it printed them.
struct Log {
    std::deque<LoggedStep> steps; ///< Not a vector, which would hold them twice as it grows.
    std::vector<bool> isStep;     ///< For each line.

    /// The line of the step with this index. It counts, so it is not for every step.
    LogLine lineOf(std::size_t index) const;

    /// Where lines such as `# 53..7....` divide the log, it reads the part under these clues.
    static std::variant<Log, LogError> read(QIODevice& device, const Grid& clues,
                                            const Cancelled& cancelled = neverCancelled);
};

} // namespace lowbit
