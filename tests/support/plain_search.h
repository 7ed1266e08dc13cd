#pragma once

#include "core/search/phase.h"
#include "core/search/search.h"

#include <algorithm>
#include <vector>

namespace lowbit {

/// A simple version of the strategies Sequential and Mrv, for tests to compare with the real
/// search. It is an ordinary recursion that scans all cells in every call. It passes each step to
/// `visit`, which returns false to stop the search.
template <typename Visit>
class PlainSearch {
public:
    PlainSearch(const Grid& clues, Strategy strategy, Visit visit)
        : grid_(clues), strategy_(strategy), visit_(visit) {
        for (const Unit unit : classic::allUnits)
            free_[unit.index()] = clues.freeIn(unit);
    }

    /// Returns true if the grid is solved, or if `visit` has stopped the search.
    bool run() {
        Cell chosen;
        int fewest = 10;
        for (const Cell cell : classic::allCells) {
            if (grid_[cell] || candidates(cell).size() >= fewest)
                continue;
            chosen = cell;
            fewest = candidates(cell).size();
            if (fewest == 0 || strategy_ == Strategy::Sequential)
                break;
        }
        if (fewest == 10)
            return true;
        for (const Digit digit : candidates(chosen)) {
            toggle(chosen, digit);
            if (!visit_(Step{Step::Kind::Place, chosen, digit, fewest > 1}) || run())
                return true;
            toggle(chosen, digit);
            if (!visit_(Step{Step::Kind::Undo, chosen, digit, fewest > 1}))
                return true;
        }
        return false;
    }

private:
    DigitSet candidates(Cell cell) const {
        const auto [row, column, box] = classic::unitsOf(cell);
        return free_[row.index()] & free_[column.index()] & free_[box.index()];
    }
    void toggle(Cell cell, Digit digit) {
        grid_.set(cell, grid_[cell] ? std::nullopt : std::optional(digit));
        for (const Unit unit : classic::unitsOf(cell))
            free_[unit.index()].toggle(digit);
    }

    Grid grid_;
    Strategy strategy_;
    Visit visit_;
    std::array<DigitSet, classic::unitCount> free_;
};

/// A simple version of all the strategies, for tests to compare with the real search. It is an
/// ordinary recursion that keeps no masks or counts. It records every step that it takes and every
/// line that it runs.
class PlainRecursion {
public:
    /// One call of solve(), with the variables `x` and `bit` of the listings.
    struct Frame {
        Phase phase = Phase::Start; ///< The line that this call ran last.
        std::optional<std::uint16_t> x{};
        std::optional<std::uint16_t> bit{};

        friend bool operator==(const Frame&, const Frame&) = default;
    };
    using Stack = std::vector<Frame>;

    std::vector<Step> steps;
    /// `stacks[step][line]` is the call stack after that line of that step. It starts at step 0.
    std::vector<std::vector<Stack>> stacks{1};

    /// Runs until the search ends or has taken `limit` steps.
    PlainRecursion(const Grid& clues, Strategy strategy, std::size_t limit)
        : grid_(clues), strategy_(strategy), limit_(limit) {
        ran(Phase::Start);
        solve();
    }

private:
    /// A candidate, and its bit in the mask `x`.
    struct Try {
        Cell cell;
        Digit digit;
        std::uint16_t bit;
    };
    using Tries = std::vector<Try>;

    /// Returns true if the grid is solved, or if the limit of steps is reached.
    bool solve() {
        ran(Phase::Choose);
        ran(Phase::Check);
        if (grid_.blanks().empty())
            return true;
        const Tries tries = choose();
        std::uint16_t x = 0;
        for (const Try& attempt : tries)
            x |= attempt.bit;
        stack_.back().x = x;
        ran(Phase::Mask);
        ran(Phase::Loop);
        for (const auto& [cell, digit, bit] : tries) {
            stack_.back().bit = bit;
            ran(Phase::Lowbit);
            if (!take({Step::Kind::Place, cell, digit, tries.size() > 1}))
                return true;
            ran(Phase::Recurse);
            stack_.emplace_back();
            if (solve())
                return true;
            stack_.pop_back();
            if (!take({Step::Kind::Undo, cell, digit, tries.size() > 1}))
                return true;
            stack_.back().x = x ^= bit;
            ran(Phase::Drop);
            stack_.back().bit.reset();
            ran(Phase::Loop);
        }
        ran(Phase::Fail);
        return false;
    }

    bool take(const Step& step) {
        if (steps.size() == limit_)
            return false;
        const bool places = step.kind == Step::Kind::Place;
        grid_.set(step.cell, places ? std::optional(step.digit) : std::nullopt);
        steps.push_back(step);
        stacks.emplace_back();
        ran(places ? Phase::Place : Phase::Undo);
        return true;
    }

    void ran(Phase phase) {
        stack_.back().phase = phase;
        stacks.back().push_back(stack_);
    }

    Tries choose() {
        for (const Cell cell : grid_.board().cells())
            candidates_[cell] = grid_.candidates(cell);
        const CellSet blanks = grid_.blanks();
        if (strategy_ == Strategy::ArcConsistency)
            makeArcConsistent(blanks);
        Cell chosen = blanks.first();
        for (const Cell cell : blanks)
            chosen = rank(cell, blanks) < rank(chosen, blanks) ? cell : chosen;

        Tries best;
        for (const Digit digit : candidates_[chosen])
            best.push_back({chosen, digit, DigitSet{digit}.mask()});
        if (strategy_ == Strategy::Lcv)
            std::ranges::stable_sort(best, {}, [&](const Try& attempt) {
                return placesAmong(grid_.board().peersOf(chosen), attempt.digit).size();
            });
        if (strategy_ != Strategy::Singles && strategy_ != Strategy::ExactCover)
            return best;
        for (const Unit unit : grid_.board().units()) {
            for (const Digit digit : grid_.freeIn(unit)) {
                const Tries places = placesAmong(grid_.board().cellsOf(unit), digit);
                if (places.size() < best.size() &&
                    (places.size() < 2 || strategy_ == Strategy::ExactCover))
                    best = places;
            }
        }
        return best;
    }

    /// Goes over all pairs of peers again and again, without a queue.
    void makeArcConsistent(CellSet blanks) {
        for (PerCell<DigitSet> before; std::exchange(before, candidates_) != candidates_;)
            for (const Cell peer : blanks)
                for (const Cell cell :
                     candidates_[peer].size() == 1 ? grid_.board().peersOf(peer) : CellSet{})
                    candidates_[cell] -= candidates_[peer];
    }

    /// Returns the cell's rank. The strategy chooses the first cell that has the lowest rank.
    int rank(Cell cell, CellSet blanks) const {
        const int count = candidates_[cell].size();
        switch (strategy_) {
        case Strategy::Sequential:
            return 0;
        case Strategy::Forward:
            return std::min(count, 1);
        case Strategy::Degree:
        case Strategy::Lcv:
            return 100 * count - (count > 1 ? (grid_.board().peersOf(cell) & blanks).size() : 0);
        default:
            return count;
        }
    }

    Tries placesAmong(CellSet cells, Digit digit) const {
        Tries places;
        unsigned bit = 1;
        for (const Cell cell : cells) {
            if (candidates_[cell].contains(digit))
                places.push_back({cell, digit, static_cast<std::uint16_t>(bit)});
            bit <<= 1;
        }
        return places;
    }

    Grid grid_;
    Strategy strategy_;
    std::size_t limit_;
    PerCell<DigitSet> candidates_;
    Stack stack_{1};
};

} // namespace lowbit
