#pragma once

#include "core/board/grid.h"
#include "core/program/uncaught_error.h"

#include <span>
#include <vector>

namespace lowbit {

/// An input on which a user's solver program fails, and how the program fails. A "run" is one
/// execution of that program, from its start to its end.
struct Fault {
    enum class Kind : std::uint8_t {
        WrongAnswer,
        ChangedClue,
        BadOutput, ///< The output holds no readable grid, or is too long.
        Crash,
        Timeout,
        StateLeak, ///< The program solves each puzzle alone, but fails when one run gets them all.
    };

    Kind kind = Kind::WrongAnswer;
    /// The input. The program fails on the last of these puzzles.
    std::vector<Grid> puzzles{};
    Run run{};
    /// The grid that the program printed for the last puzzle, if it printed a grid.
    std::optional<Grid> answer{};
    /// Whether all answers were right before the program crashed or ran out of time.
    bool answeredRightly = false;
    bool saysNoSolution = false;
    std::size_t solved = 0; ///< How many answers were right before the first wrong one.
    std::optional<UncaughtError> error{};
    /// The sum that the program should have printed, if it prints only Project Euler's sum.
    std::optional<qint64> rightSum{};
    /// True if no form of input fits the program. Its algorithm may then be right.
    bool mayMisreadInput = false;

    /// Returns the cells of the answer that are blank, that clash, or that differ from a clue.
    CellSet faultyCells() const;
    /// Returns a solution of the last puzzle in rows, or an empty text if there is none.
    QByteArray solutionRows() const;
    /// Returns the total number of blanks in `puzzles`. The judge uses this number to measure how
    /// large the input is.
    int blanks() const;

    /// Checks a run in which the program was given `puzzles`. Returns the fault, or nothing if the
    /// program solved every puzzle and then ended harmlessly. Every puzzle must have a solution.
    static std::optional<Fault> in(Run run, std::span<const Grid> puzzles,
                                   const Program& program = {});
    /// Like in(), but for one puzzle that has no solution. The program fails if it prints a full
    /// grid as its answer, or crashes. Any other output is accepted.
    static std::optional<Fault> inUnsolvable(Run run, const Grid& puzzle,
                                             const Program& program = {});
};

} // namespace lowbit
