#pragma once

#include "core/board/random.h"
#include "core/board/symmetry.h"
#include "core/generate/pattern.h"
#include "core/logic/technique.h"

#include <deque>

namespace lowbit {

/// Says what kind of puzzle to generate.
struct Recipe {
    std::uint64_t seed = 0;
    std::optional<Level> level{}; ///< If this is not set, the puzzle may have any level.
    Symmetry symmetry = Symmetry::None;
    /// A technique that is used when the puzzle is solved by always making the easiest deduction.
    /// If `level` is not set and the technique is Hard or easier, the puzzle has the technique's
    /// level.
    std::optional<Technique> technique{};
    std::optional<CluePattern> pattern{}; ///< If this is set, `symmetry` is ignored.
    bool nothingHarder = false; ///< Whether `technique` must be the hardest that the puzzle needs.
    /// The board of the puzzle. A pattern has its own board, and this one is then ignored.
    Board board{};
    /// Whether a jigsaw keeps the regions of `board`. Otherwise each puzzle gets new regions.
    bool keepsRegions = false;
};

/// Whether random puzzles need the technique often enough for the generator to find such a puzzle.
bool canGenerate(Technique technique);

/// Whether a puzzle of the recipe's level can need the recipe's technique. The answer is false if
/// the technique is too hard for the level. With `nothingHarder`, it is also false if the technique
/// is too easy for the level.
bool levelFitsTechnique(const Recipe& recipe);

/// Whether the recipe is possible on its board. A level and a technique need ratings, which only
/// the classic board has. New regions are drawn only up to 9 by 9, and kept regions must have no
/// fault.
bool suitsItsBoard(const Recipe& recipe);

/// Makes an endless series of puzzles that have one solution each. The same recipe gives the same
/// series on every platform.
///
/// It fills a grid at random, and removes clues in a random order as long as one solution remains.
/// So removing any further clue would allow a second solution or break the symmetry. (A recipe with
/// a pattern uses puzzleOn() instead.) Puzzles that do not have the wanted level or technique are
/// skipped.
///
/// On other boards the hints know only simple techniques. There, a clue is removed only as long as
/// the hints can still solve the puzzle (see other_boards.h). A pattern has no such promise.
class Generator {
public:
    explicit Generator(const Recipe& recipe) : recipe_(recipe), random_(recipe.seed) {}

    /// Returns the next puzzle. Returns nothing if it is cancelled, if suitsItsBoard() is false, if
    /// kept regions allow no solution, or if CluePattern::flaw() finds a flaw in the recipe's
    /// pattern. If no puzzle fits the recipe, it keeps trying until it is cancelled. (If every clue
    /// of the pattern is fixed, there is only one puzzle to try, so it returns nothing at once.)
    std::optional<Grid> next(const Cancelled& cancelled = neverCancelled);

private:
    /// Returns the next puzzle with one solution, whatever its level.
    std::optional<Grid> nextUnique(const Cancelled& cancelled);
    /// Makes puzzles for the classic board.
    void makeBatch();
    classic::Grid randomStart();

    Recipe recipe_;
    Random random_;
    std::deque<classic::Grid> batch_; ///< The puzzles from makeBatch() that have not been used yet.
};

/// Removes needless clues in reading order, until every remaining clue is needed. The puzzle must
/// have exactly one solution. If it is cancelled, the result still has that one solution, but may
/// have needless clues.
Grid minimised(Grid puzzle, const Cancelled& cancelled = neverCancelled);

} // namespace lowbit
