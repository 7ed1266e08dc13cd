#include "core/course/broken_search.h"

namespace lowbit {
namespace {

class BrokenRecursion {
public:
    BrokenRecursion(const Grid& puzzle, Phase switchedOff) : grid_(puzzle), off_(switchedOff) {
        note(Phase::Start, {}, {});
    }

    BrokenSearch run() && {
        using enum BrokenSearch::End;
        const bool returnsTrue = solve();
        search_.end = isCutOff()                ? Endless
                      : !returnsTrue            ? NoSolution
                      : grid_.clashes().empty() ? Solved
                                                : WrongAnswer;
        return std::move(search_);
    }

private:
    bool isCutOff() const { return search_.events.size() >= BrokenSearch::mostEvents; }
    void note(Phase phase, Cell cell, Digit digit) {
        search_.events.push_back({phase, cell, digit, grid_});
    }
    bool fits(Cell cell, Digit digit) const {
        return off_ == Phase::Lowbit ||
               !grid_.board().peersOf(cell).intersects(grid_.cellsWith(digit));
    }

    bool solve() {
        if (grid_.blanks().empty() || isCutOff())
            return true;
        const Cell cell = grid_.blanks().first();
        for (const Digit digit : grid_.board().digits()) {
            // Without the line that drops the digit from x, the loop takes the same digit again.
            for (bool again = fits(cell, digit); again; again = off_ == Phase::Drop) {
                grid_.set(cell, digit);
                note(Phase::Place, cell, digit);
                if (solve())
                    return true;
                if (off_ != Phase::Undo)
                    grid_.clear(cell);
                note(Phase::Undo, cell, digit);
            }
        }
        note(Phase::Fail, cell, {});
        return false;
    }

    Grid grid_;
    Phase off_;
    BrokenSearch search_;
};

} // namespace

BrokenSearch BrokenSearch::run(const Grid& puzzle, Phase switchedOff) {
    return BrokenRecursion(puzzle, switchedOff).run();
}

} // namespace lowbit
