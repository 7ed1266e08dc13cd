#include "core/generate/practice.h"

#include "core/board/shuffle.h"
#include "core/engine/engine.h"
#include "core/generate/generator.h"
#include "core/generate/rare_puzzles.h"

namespace lowbit {
namespace {

using Attempt = Practice::Attempt;

/// Returns whether the technique gives the easiest deduction. Some techniques are never the
/// easiest, because an easier technique always gives the same result. Such a technique is accepted
/// if it gives the result of `easiest` with a rating that is at most 0.4 higher, and `easiest` is
/// not a single.
bool isNext(Technique technique, const Deduction& easiest, const Candidates& candidates) {
    if (rowOf(technique).kind != TechniqueRow::Kind::NeverEasiest ||
        rowOf(easiest.technique).isSingle())
        return easiest.technique == technique;
    return std::ranges::any_of(allDeductions(candidates, technique), [&](const Deduction& step) {
        return step.rating <= easiest.rating + 4 && step.placement == easiest.placement &&
               (step.placement || step.eliminations.containsAll(easiest.eliminations));
    });
}

/// Returns whether the candidate disappears from the board when the deduction is applied.
bool removes(const Deduction& step, Candidate candidate) {
    if (!step.placement)
        return step.eliminations.contains(candidate);
    const auto [cell, digit] = *step.placement;
    return candidate.digit == digit ? classic::peersOf(cell).contains(candidate.cell)
                                    : candidate.cell == cell;
}

/// Returns the entries that were made since the start, and then the pencil marks that were removed.
std::vector<Attempt> movesBetween(const Position& start, const Position& now) {
    std::vector<Attempt> moves;
    const Grid digits = now.digits();
    for (const Cell cell : start.digits().blanks() & digits.filled())
        moves.push_back({.move = {cell, digits.digitAt(cell)}, .isEntry = true});
    for (const Cell cell : digits.blanks())
        for (const Digit digit : (start.marks[cell] & digits.candidates(cell)) - now.marks[cell])
            if (!now.marks[cell].empty()) // Clearing all marks of a cell is not an elimination.
                moves.push_back({.move = {cell, digit}});
    return moves;
}

bool gives(const Deduction& step, const Attempt& made) {
    return made.isEntry ? step.placement == made.move : removes(step, made.move);
}

/// Returns how many more moves are needed to complete the deduction.
int movesLeftIn(const Deduction& step, const std::vector<Attempt>& moves) {
    const auto wanted = step.placement ? 1 : std::ssize(step.eliminations.list());
    return static_cast<int>(wanted - std::ranges::count_if(moves, [&](const Attempt& made) {
                                return made.isEntry == step.placement.has_value() &&
                                       gives(step, made);
                            }));
}

} // namespace

Attempt Practice::judge(const Position& now) const {
    std::vector<Attempt> moves = movesBetween(start, now);
    const Grid solution = solve(start.clues).solution;
    for (Attempt& made : moves) {
        made.result = Attempt::Result::Wrong;
        if ((solution[made.move.cell] == made.move.digit) != made.isEntry)
            return made;
    }
    const std::vector<Deduction> steps = allDeductions(Candidates(start, true), technique);
    for (Attempt& made : moves) {
        made.result = Attempt::Result::OtherReason;
        if (std::ranges::none_of(steps, [&](const Deduction& step) { return gives(step, made); }))
            return made;
    }
    Attempt nearest;
    for (const Deduction& step : steps)
        if (const int left = movesLeftIn(step, moves);
            (!nearest.step || left < nearest.left) &&
            std::ranges::any_of(moves, [&](const Attempt& made) { return gives(step, made); }))
            nearest = {left == 0 ? Attempt::Result::Done : Attempt::Result::Begun, step, left};
    return nearest;
}

std::optional<Practice> Practice::in(const Grid& puzzle, Technique technique,
                                     const Cancelled& cancelled) {
    // Chains are slow to find. So if the wanted technique is easier than a chain, give up on this
    // puzzle as soon as it needs a chain.
    const Rating chains = rowOf(Technique::Aic).lowestRating();
    const LogicOptions options{.ceiling =
                                   rowOf(technique).lowestRating() < chains ? chains : noCeiling,
                               .useNestedChains = false};
    Position position{puzzle};
    for (Candidates candidates(position, true); !candidates.emptyCells().empty() && !cancelled();) {
        const std::optional<Deduction> step = easiestDeduction(candidates, {}, options);
        if (!step)
            break;
        if (isNext(technique, *step, candidates)) {
            for (const Cell cell :
                 rowOf(technique).isSingle() ? CellSet{} : candidates.emptyCells())
                position.marks[cell] = candidates.digitsIn({cell});
            return Practice{technique, position, step->placement.has_value()};
        }
        candidates.apply(*step);
        apply(*step, position);
    }
    return std::nullopt;
}

std::optional<Practice> Practice::of(Technique technique, std::uint64_t seed,
                                     const Cancelled& cancelled) {
    std::vector<Grid> stock;
    for (const RarePuzzle& rare : rarePuzzles) {
        const std::optional<Grid> puzzle = Grid::fromLine(rare.line);
        assert(puzzle);
        if (rare.technique == technique)
            stock.push_back(*puzzle);
    }
    Random random(seed);
    Generator generator({seed});
    while (!cancelled()) {
        const std::optional<Grid> puzzle =
            stock.empty() ? generator.next(cancelled)
                          : shuffled(stock[random.below(stock.size())], random);
        if (auto found = puzzle ? in(*puzzle, technique, cancelled) : std::nullopt)
            return found;
    }
    return std::nullopt;
}

} // namespace lowbit
