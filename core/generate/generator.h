#pragma once

#include "core/board/random.h"
#include "core/board/symmetry.h"
#include "core/generate/pattern.h"
#include "core/logic/logic.h"

#include <deque>

namespace lowbit {

struct Recipe {
    std::uint64_t seed = 0;
    std::optional<Level> level{};
    Symmetry symmetry = Symmetry::None;
    /// One that the path to the solution uses. If that is of level Hard or easier and no level is
    /// given, nothing on the path is of a higher level.
    std::optional<Technique> technique{};
    std::optional<CluePattern> pattern{}; ///< In place of a symmetry.
    bool nothingHarder = false;           ///< The technique must be the hardest on the path.
};

/// Whether random puzzles need it often enough for the generator to come upon one.
bool canGenerate(Technique technique);

/// An endless run of puzzles with one solution each. A recipe gives the same run on any platform.
/// Without a pattern, no clue of a puzzle can go without breaking its uniqueness or its symmetry.
class Generator {
public:
    explicit Generator(const Recipe& recipe) : recipe_(recipe), random_(recipe.seed) {}

    /// None only if cancelled, or if the pattern has a flaw.
    std::optional<Grid> next(const Cancelled& cancelled = neverCancelled);

private:
    std::optional<Grid> nextUnique(const Cancelled& cancelled);
    void digBatch();
    Grid randomStart();

    Recipe recipe_;
    Random random_;
    std::deque<Grid> dug_;
};

/// The unique puzzle without as many clues as it can spare.
Grid minimised(Grid puzzle);

} // namespace lowbit
