#pragma once

// Rating, hints and new puzzles for programs that use the installed library. These functions check
// their input first, for example that a puzzle has exactly one solution. The functions in
// core/logic and core/generate do not check.

#include "core/generate/generator.h"
#include "core/logic/deduction.h"
#include "core/logic/grade.h"
#include "core/logic/logic_options.h"

namespace lowbit {

/// Says whether rate() or nextHint() found an answer, and if not, why.
enum class LogicStatus : std::uint8_t {
    Found,
    AlreadySolved,
    ClashingClues, ///< Two clues in one unit are the same digit.
    NoSolution,    ///< No clues clash, but the grid cannot be completed.
    SeveralSolutions,
    Mistake, ///< The player has made a mistake. Only nextHint() gives this.
    /// The work was cancelled, or the options forbid a technique that is needed. On a board other
    /// than the classic one, there are no ratings, and hints use only the simple techniques.
    GaveUp,
};

/// The answer of rate().
struct RatingResult {
    LogicStatus status = LogicStatus::GaveUp;
    std::optional<Grade> grade{}; ///< Set exactly when the status is Found.
};

/// The answer of nextHint().
struct HintResult {
    LogicStatus status = LogicStatus::GaveUp;
    std::optional<Deduction> deduction{}; ///< Set exactly when the status is Found.
    /// If the status is Mistake, the cells with a wrong entry, and the cells whose pencil marks
    /// leave out the true digit.
    CellSet mistakes{};
};

/// Rates a puzzle by the hardest technique that it needs. Only a puzzle with exactly one solution
/// has a rating. A Grid can be passed as the puzzle.
RatingResult rate(const Givens& puzzle, const LogicOptions& options = {});

/// Finds the easiest deduction in a player's position. The puzzle must have exactly one solution,
/// and the player must have made no mistake. To carry the hint out, call apply().
HintResult nextHint(const Position& position, const LogicOptions& options = {});
/// Finds the easiest deduction in a puzzle that nobody has started. A Grid can be passed as the
/// puzzle.
HintResult nextHint(const Givens& puzzle, const LogicOptions& options = {});

/// Makes a puzzle with exactly one solution. The same recipe always gives the same puzzle.
///
/// Returns nothing if it is cancelled, or if a quick test shows that the recipe is impossible:
/// CluePattern::flaw() finds a flaw, or canGenerate(), levelFitsTechnique() or suitsItsBoard()
/// returns false. A recipe can pass these tests and still be too hard to meet, such as a pattern of
/// only 17 cells. The function then keeps trying until it is cancelled.
std::optional<Grid> generate(const Recipe& recipe, const Cancelled& cancelled = neverCancelled);

} // namespace lowbit
