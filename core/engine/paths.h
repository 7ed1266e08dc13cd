#pragma once

#include "core/engine/vector_engine.h"

/// The solver in lane_solver.h is compiled once for each vector width, and this header declares one
/// function to call for each width. A "lane" is one position in a vector, and works on one grid
/// (see vector_engine.h). A lane has "stalled" when it can remove no more candidates without a
/// guess.
namespace lowbit::classic::lanes {

/// What the caller wants, which decides how the lanes search.
enum class Goal : std::uint8_t {
    Answers, ///< A count and a solution for each puzzle. A lane guesses only when it has stalled.
    Counts,  ///< Only a count for each puzzle. A lane may guess before it has stalled.
    SharedCount, ///< Like Counts, but all lanes work together on a single puzzle.
};

/// A batch of puzzles, and the place for their answers.
struct Task {
    std::span<const Grid> puzzles;
    std::span<Answer> answers;
    const SolveOptions* options;
    Goal goal = Goal::Answers;
};

void solvePortable(const Task& task);
void solveAvx2(const Task& task);
void solveAvx512(const Task& task);

} // namespace lowbit::classic::lanes
