#pragma once

#include "core/board/grid.h"
#include "core/judge/run.h"

#include <span>
#include <vector>

namespace lowbit {

/// An input on which a program fails, and how.
struct Fault {
    enum class Kind : std::uint8_t {
        WrongAnswer,
        ChangedClue,
        BadOutput, ///< No grid can be read in it, or there is too much of it.
        Crash,
        Timeout,
        StateLeak, ///< Each of the puzzles passes alone.
    };

    Kind kind = Kind::WrongAnswer;
    /// It fails on the last of these.
    std::vector<Grid> puzzles{};
    Run run{};
    std::optional<Grid> answer{}; ///< What it printed for that one, if that is a grid.
    bool answeredRightly = false; ///< Before it crashed, or ran out of time.
    bool saysNoSolution = false;
    std::size_t solved = 0; ///< How many answers were right before the first that was not.

    /// The cells of the answer that are blank, clash, or differ from a clue.
    CellSet faultyCells() const;
    int blanks() const;

    /// What is wrong with a run on puzzles that all have a solution, if anything.
    static std::optional<Fault> in(Run run, std::span<const Grid> puzzles);
    /// The same for one puzzle that has none, where any output but a claimed solution is right.
    static std::optional<Fault> inUnsolvable(Run run, const Grid& puzzle);
};

} // namespace lowbit
