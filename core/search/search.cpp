// The recursive algorithm, which Search unrolls so that it can stop after any step:
//
//     solve():
//         if no cell is empty: return true
//         cell = chooseCell()
//         for digit in row & column & box, lowest bit first:
//             place(cell, digit)
//             if solve(): return true
//             undo(cell, digit)
//         return false

#include "core/search/search.h"

#include "core/search/flatten.h"

namespace lowbit {

Search::Search(const Grid& clues, Strategy strategy)
    : strategy_(strategy), grid_(clues), blanks_(clues.blanks()), counts_(clues) {
    for (const Unit unit : allUnits)
        free_[unit.index()] = clues.freeIn(unit);

    if (!clues.clashes().empty()) {
        outcome_ = Outcome::ClashingClues;
        return;
    }
    chooseCell();
    if (atDeadEnd())
        outcome_ = Outcome::NoSolution;
}

inline void Search::chooseCell() {
    if (blanks_.empty()) {
        outcome_ = Outcome::Solved;
        return;
    }
    const Cell cell = (strategy_ == Strategy::Mrv ? counts_.fewest(blanks_) : blanks_).first();
    const DigitSet digits = candidates(cell);
    stack_[depth_] = {.cell = cell, .candidates = digits, .untried = digits};
}

inline Step Search::place() {
    Choice& choice = stack_[depth_];
    const Cell cell = choice.cell;
    const Digit digit = choice.digit = choice.untried.takeLowest();

    grid_.set(cell, digit);
    blanks_.erase(cell);
    for (const Unit unit : unitsOf(cell))
        free_[unit.index()].erase(digit);
    if (strategy_ == Strategy::Mrv)
        losers_[depth_] = counts_.remove(digit, peersOf(cell));

    ++placements_;
    ++depth_;
    chooseCell();
    return {Step::Kind::Place, cell, digit, choice.isGuess()};
}

inline Step Search::undo() {
    const Choice choice = stack_[--depth_];

    grid_.clear(choice.cell);
    blanks_.insert(choice.cell);
    for (const Unit unit : unitsOf(choice.cell))
        free_[unit.index()].insert(choice.digit);
    if (strategy_ == Strategy::Mrv)
        counts_.restore(choice.digit, losers_[depth_]);

    if (depth_ == 0 && choice.untried.empty())
        outcome_ = Outcome::NoSolution;
    return {Step::Kind::Undo, choice.cell, choice.digit, choice.isGuess()};
}

inline Step Search::advance() {
    return pending().untried.empty() ? undo() : place();
}

LOWBIT_FLATTEN Step Search::step() {
    return advance();
}

LOWBIT_FLATTEN void Search::runTo(StepCount limit) {
    for (StepCount taken = steps(); taken < limit && !finished(); ++taken)
        advance();
}

} // namespace lowbit
