#pragma once

#include "core/board/grid.h"
#include "core/judge/run.h"

#include <span>
#include <vector>

namespace lowbit {

/// An input on which the judged program fails, and how it fails.
struct Fault {
    enum class Kind : std::uint8_t {
        WrongAnswer,
        ChangedClue,
        BadOutput, ///< The output holds no readable grid, or is too long.
        Crash,
        Timeout,
        StateLeak, ///< Each puzzle passes alone, but they fail when given in one run.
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

    /// Returns the cells of the answer that are blank, that clash, or that differ from a clue.
    CellSet faultyCells() const;
    /// Returns the number of blanks in all the puzzles, which is the size of the input.
    int blanks() const;

    /// Returns the fault in a run, or nothing if the run was right. Every puzzle must have a
    /// solution.
    static std::optional<Fault> in(Run run, std::span<const Grid> puzzles);
    /// Like in(), for one puzzle that has no solution. Any output is right unless it claims a
    /// solution.
    static std::optional<Fault> inUnsolvable(Run run, const Grid& puzzle);
};

} // namespace lowbit
