#include "tests/support/mutant_solver.h"

#include <algorithm>
#include <bit>

namespace lowbit::mutation {
namespace {

/// One run of a solver on one puzzle.
class Execution {
public:
    Execution(const Solver& solver, const Grid& puzzle) : solver_(solver), style_(solver.style) {
        state_.board[Solver::nothing] = noDigit;
        const classic::Grid clues = classic::Grid::from(puzzle).value();
        for (int cell = 0; cell < 81; ++cell) {
            const std::uint8_t clue = solver.unreadClues[cell] ? 0 : clues.bytes()[cell];
            state_.board[cell] = clue;
            updateTables(LoadClue, cell, 1U << clue & solver.loadedDigits);
        }
        for (const int cell : solver.cells)
            if (isBlank(cell) && blanks_.size() < solver.mostBlanks)
                blanks_.push_back(cell);
    }

    Attempt run(const Grid& solution) {
        solve(0, 0);
        if (work_ > workLimit)
            return {Attempt::End::OutOfTime, work_};
        const bool isRight =
            !overflowed_ &&
            std::ranges::equal(solution.values(), std::span(state_.board).first(cellCount));
        return {isRight ? Attempt::End::Right : Attempt::End::Wrong, work_};
    }

private:
    /// Both arrays have an extra place for Solver::nothing.
    struct State {
        std::array<std::uint8_t, cellCount + 1> board{};
        std::array<std::array<std::uint16_t, cellCount + 1>, 3> used{};
    };
    static constexpr std::uint8_t noDigit = 15;
    static constexpr std::size_t stackSize = 200;

    /// Returns true if the solver believes that it has finished, or if the run must stop.
    bool solve(std::size_t depth, int guesses) {
        overflowed_ = depth > stackSize;
        if (overflowed_ || work_ > workLimit)
            return true;
        if (style_.singles != Singles::None)
            fillSingles();
        const int cell = choose(depth);
        if (cell == Solver::nothing)
            return true;
        return tryDigits(cell, depth, guesses) || has(Slip::SucceedsAtDeadEnd);
    }

    bool tryDigits(int cell, std::size_t depth, int guesses) {
        unsigned fitting = candidates(cell);
        guesses += std::popcount(fitting) > 1 ? 1 : 0;
        if (guesses > solver_.mostNestedGuesses)
            return false;
        unsigned untried = solver_.triedDigits;
        for (int tries = 0; (fitting & untried) != 0 && tries < solver_.mostTries; ++tries) {
            const int digit = firstOf(fitting & untried);
            untried &= style_.digits == Digits::Ascending ? ~1U << digit : (1U << digit) - 1;
            if (tryDigit(cell, digit, depth, guesses))
                return true;
            if (style_.check != Check::Masks)
                fitting = candidates(cell);
        }
        // This style has also written the digits that did not fit, so the cell holds the last
        // digit.
        if (style_.check == Check::PlaceThenScan && has(Slip::LeavesDigitOnBoard))
            state_.board[cell] = style_.digits == Digits::Ascending ? 9 : 1;
        return false;
    }

    bool tryDigit(int cell, int digit, std::size_t depth, int guesses) {
        std::optional<State> copy;
        if (style_.singles != Singles::None && !has(Slip::UndoesOnlyTheGuess))
            copy = state_;
        place(cell, digit);
        const bool solved = solve(depth + 1, guesses) && !has(Slip::IgnoresSuccess);
        if (overflowed_ || work_ > workLimit || (solved && !has(Slip::UndoesBeforeReturning)))
            return true;
        if (!copy)
            undo(cell, digit);
        else if (has(Slip::LeavesDigitOnBoard))
            state_.used = copy->used;
        else
            state_ = *copy;
        return solved;
    }

    int choose(std::size_t depth) {
        if (style_.choice == Choice::ListOfBlanks)
            return depth < blanks_.size() ? blanks_[depth] : Solver::nothing;
        int chosen = Solver::nothing;
        int fewest = 99;
        for (const int cell : blanks_) {
            if (!isBlank(cell) || (has(Slip::SkipsCellWithoutCandidates) && candidates(cell) == 0))
                continue;
            if (style_.choice == Choice::FirstBlank)
                return cell;
            if (const int count = std::popcount(candidates(cell)); count < fewest) {
                chosen = cell;
                fewest = count;
            }
            if (fewest == 0)
                break;
        }
        return chosen;
    }

    void fillSingles() {
        while (work_ <= workLimit &&
               (fillNakedSingles() ||
                (style_.singles == Singles::NakedAndHidden && fillHiddenSingle()))) {
        }
    }

    bool fillNakedSingles() {
        bool found = false;
        for (const int cell : blanks_)
            noted_[cell] = isBlank(cell) ? candidates(cell) : 0;
        for (const int cell : blanks_) {
            if (std::has_single_bit(noted_[cell]) &&
                (has(Slip::PlacesSinglesTogether) || candidates(cell) != 0)) {
                place(cell, firstOf(noted_[cell]));
                found = true;
            }
        }
        return found;
    }

    /// Uses the candidates that fillNakedSingles() has noted.
    bool fillHiddenSingle() {
        for (int unit = 0; unit < 27; ++unit) {
            unsigned once = 0;
            unsigned twice = 0;
            for (int position = 0; position < 9; ++position) {
                const unsigned digits = noted_[cellAt(unit / 9, unit % 9, position)];
                twice |= once & digits;
                once |= digits;
            }
            for (int position = 0; position < 9 && once != twice; ++position) {
                const int cell = cellAt(unit / 9, unit % 9, position);
                if (const unsigned hidden = noted_[cell] & ~twice) {
                    place(cell, firstOf(hidden));
                    return true;
                }
            }
        }
        return false;
    }

    unsigned candidates(int cell) {
        ++work_;
        if (has(Slip::ComparesCellWithItself))
            return 0;
        unsigned used = 0;
        for (int kind = 0; kind < 3; ++kind)
            used |= usedIn(cell, kind) & solver_.checkedDigits[kind];
        return solver_.triedDigits & ~used;
    }

    unsigned usedIn(int cell, int kind) const {
        if (!style_.scans())
            return state_.used[kind][solver_.table[TestDigit][cell][kind]];
        unsigned used = 0;
        for (const std::uint8_t other : solver_.scanned[cell][kind])
            used |= 1U << state_.board[other];
        return used;
    }

    void place(int cell, int digit) {
        state_.board[cell] = static_cast<std::uint8_t>(digit);
        updateTables(PlaceDigit, cell, 1U << digit);
    }

    void undo(int cell, int digit) {
        const unsigned bit = 1U << digit & solver_.undoneDigits;
        if (!has(Slip::LeavesDigitOnBoard) && (bit != 0 || !style_.scans()))
            state_.board[cell] = 0;
        updateTables(UndoDigit, cell, bit);
    }

    void updateTables(Access access, int cell, unsigned bit) {
        for (int kind = 0; kind < 3 && !style_.scans(); ++kind) {
            const std::uint8_t table = solver_.table[access][cell][kind];
            if (table == Solver::nothing)
                continue;
            std::uint16_t& used = state_.used[kind][table];
            const unsigned setOrCleared = access == UndoDigit ? used & ~bit : used | bit;
            used = static_cast<std::uint16_t>(style_.check == Check::Masks ? used ^ bit
                                                                           : setOrCleared);
        }
    }

    int firstOf(unsigned digits) const {
        return style_.digits == Digits::Ascending ? std::countr_zero(digits)
                                                  : 31 - std::countl_zero(digits);
    }
    bool isBlank(int cell) const { return state_.board[cell] == 0; }
    bool has(Slip slip) const { return solver_.slip == slip; }

    const Solver& solver_;
    const Style style_;
    State state_;
    std::vector<int> blanks_;
    std::array<unsigned, cellCount> noted_{};
    int work_ = 0;
    bool overflowed_ = false;
};

} // namespace

Solver::Solver(const Style& chosen) : style(chosen) {
    for (int cell = 0; cell < 81; ++cell) {
        cells.push_back(style.walk == Walk::Backwards
                            ? 80 - cell
                            : cellAt(static_cast<int>(style.walk), cell / 9, cell % 9));
        for (int kind = 0; kind < 3; ++kind) {
            for (auto& access : table)
                access[cell][kind] = static_cast<std::uint8_t>(unitOf(cell, kind));
            for (int position = 0; position < 9; ++position) {
                const int other = cellAt(kind, unitOf(cell, kind), position);
                const bool isLeftOut = other == cell && style.check == Check::PlaceThenScan;
                scanned[cell][kind][position] =
                    isLeftOut ? nothing : static_cast<std::uint8_t>(other);
            }
        }
    }
}

Attempt attempt(const Solver& solver, const Grid& puzzle, const Grid& solution) {
    return Execution(solver, puzzle).run(solution);
}

} // namespace lowbit::mutation
