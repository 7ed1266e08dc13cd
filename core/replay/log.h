#pragma once

#include "core/board/cancel.h"
#include "core/board/grid.h"
#include "core/replay/log_line.h"

#include <QIODevice>

#include <deque>
#include <variant>
#include <vector>

namespace lowbit {

// A log is the output of a user's solver program that prints its steps. A log that exceeds either
// of these limits is refused.
inline constexpr std::size_t mostLoggedSteps = 20'000'000;
inline constexpr qint64 largestLog = qint64{1} << 30; ///< In bytes.

/// The number of a line in a log, counting from 1.
using LogLine = std::uint32_t;

/// Why a log cannot be replayed.
struct LogError {
    enum class Cause : std::uint8_t {
        TooLarge,         ///< The log has more than `largestLog` bytes.
        TooManySteps,     ///< The log has more than `mostLoggedSteps` steps.
        NoSteps,          ///< No line is a step, although the puzzle has empty cells.
        OtherPuzzle,      ///< The log has headers (see Log::read()), but none shows this puzzle.
        ClashingClues,    ///< The puzzle's own clues clash.
        NoSuchDigit,      ///< `line` has a digit that the board does not have.
        OffTheBoard,      ///< `line` names a cell that does not exist.
        BothBases,        ///< `line` counts rows and columns from 0, but `otherLine` counts from 1.
        AmbiguousBase,    ///< Counting from 0 and counting from 1 fit the puzzle equally well.
        ReadingCancelled, ///< The caller cancelled the reading.
    };
    Cause cause = Cause::NoSteps;
    LogLine line = 0;
    LogLine otherLine = 0;
    Board board{}; ///< It is set for NoSuchDigit and BothBases.
};

/// The steps found in a program's output, with their rows and columns numbered as the program
/// printed them.
struct Log {
    /// This is a deque because a vector needs memory for two copies of the steps while it grows.
    std::deque<LoggedStep> steps;
    std::vector<bool> isStep; ///< For each line of the output, whether the line is a step.

    /// Returns the line that holds `steps[index]`. This counts the lines from the start, so it is
    /// too slow to call for every step.
    LogLine lineOf(std::size_t index) const;

    /// Takes the number 0 for the first digit, 1 for the second digit, and so on. Letters stay as
    /// they are.
    void countDigitsFromZero();

    /// Reads the steps from an open device. A log may cover several puzzles. Then the steps of each
    /// puzzle follow a header, which is a line with `#` and the puzzle's cells. For example, a
    /// header may start with `# 53..7....`. Only the steps after the header that matches `clues`
    /// are read.
    static std::variant<Log, LogError> read(QIODevice& device, const Grid& clues,
                                            const Cancelled& cancelled = neverCancelled);
};

} // namespace lowbit
