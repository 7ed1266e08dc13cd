#pragma once

#include "core/board/random.h"
#include "core/board/symmetry.h"
#include "core/logic/logic.h"

#include <deque>

namespace lowbit {

struct Recipe {
    std::uint64_t seed = 0;
    std::optional<Level> level{};
    Symmetry symmetry = Symmetry::None;
};

/// An endless run of puzzles with one solution each. A recipe gives the same run on any platform.
/// No clue of a puzzle can go without breaking its uniqueness or its symmetry.
class Generator {
public:
    explicit Generator(const Recipe& recipe) : recipe_(recipe), random_(recipe.seed) {}

    /// None only if cancelled.
    std::optional<Grid> next(const Cancelled& cancelled = neverCancelled);

private:
    void digBatch();
    Grid randomStart();

    Recipe recipe_;
    Random random_;
    std::deque<Grid> dug_;
};

/// The unique puzzle without as many clues as it can spare.
Grid minimised(Grid puzzle);

} // namespace lowbit
