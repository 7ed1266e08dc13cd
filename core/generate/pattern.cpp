// A pattern says which cells must hold clues. Random digits in these cells usually allow thousands
// of solutions. This code then lowers that number in rounds. Each round tries many changes of one
// or two clues, and keeps the change that leaves the fewest solutions. If several rounds do not
// lower the number, a few clues get new random digits.

#include "core/generate/pattern.h"

#include "core/board/position.h"
#include "core/engine/engine.h"

namespace lowbit {
namespace {

constexpr std::size_t neighboursTried = 192;
constexpr int roundsWithoutGain = 4;
constexpr int cluesRedrawn = 3;

/// Gives each of these empty cells a random digit that keeps the grid solvable. The grid must be
/// solvable to begin with. If it is cancelled, the result has no meaning.
Grid filled(Grid grid, CellSet cells, Random& random, const Cancelled& cancelled) {
    while (!cells.empty()) {
        const Cell cell = random.pick(cells);
        cells.erase(cell);
        for (DigitSet left = grid.candidates(cell); !left.empty();) {
            const Digit digit = random.pick(left);
            left.erase(digit);
            grid.set(cell, digit);
            if (answerOf(grid, {.cancelled = cancelled}).count > 0)
                break;
        }
    }
    return grid;
}

/// Returns, in random order, every grid that differs in the digit of one cell in `free`. If there
/// are fewer than `neighboursTried` such grids, it adds random grids that differ in two cells.
std::vector<Grid> neighboursOf(const Grid& grid, CellSet free, Random& random) {
    std::vector<Grid> neighbours;
    for (const Cell cell : free)
        for (const Digit digit : grid.with(cell, std::nullopt).candidates(cell))
            if (digit != grid[cell])
                neighbours.push_back(grid.with(cell, digit));
    for (std::size_t tried = neighbours.size(); tried < neighboursTried; ++tried) {
        const CellSet pair{random.pick(free), random.pick(free)};
        Grid changed = grid;
        for (const Cell cell : pair)
            changed.clear(cell);
        for (const Cell cell : pair)
            if (const DigitSet digits = changed.candidates(cell); !digits.empty())
                changed.set(cell, random.pick(digits));
        if (changed != grid && changed.filled().containsAll(pair))
            neighbours.push_back(changed);
    }
    random.shuffle(neighbours);
    return neighbours;
}

/// Returns whether two rows, or two columns, that run through the same boxes have none of the
/// cells.
bool leavesTwoLinesEmpty(CellSet cells, const Board& board) {
    for (const Unit::Kind kind : {Unit::Kind::Row, Unit::Kind::Column}) {
        const int width =
            kind == Unit::Kind::Row ? board.boxHeight() : board.size() / board.boxHeight();
        for (int first = 0; first < board.size(); first += width) {
            int empty = 0;
            for (int line = first; line < first + width; ++line)
                empty += cells.intersects(board.cellsOf({kind, line})) ? 0 : 1;
            if (empty > 1)
                return true;
        }
    }
    return false;
}

} // namespace

std::optional<CluePattern::Flaw> CluePattern::flaw(const Cancelled& cancelled) const {
    const Board& board = fixed.board();
    if (cells.size() < fewestCluesOn(board))
        return Flaw::TooFewCells;
    if (board.rules() == Rules::Classic && leavesTwoLinesEmpty(cells, board))
        return Flaw::TwoEmptyLines;
    const SolutionCount solutions = answerOf(fixed, {.limit = 2, .cancelled = cancelled}).count;
    if (cancelled())
        return std::nullopt;
    if (solutions == 0 || (solutions > 1 && fixed.filled().containsAll(cells)))
        return Flaw::FixedDigitsFail;
    return std::nullopt;
}

std::optional<Grid> puzzleOn(const CluePattern& pattern, Random& random,
                             const Cancelled& cancelled) {
    if (pattern.flaw(cancelled) || cancelled())
        return std::nullopt;
    const auto countOf = [&cancelled](const Grid& grid, SolutionCount limit) {
        return answerOf(grid, {.limit = limit, .cancelled = cancelled}).count;
    };
    const CellSet free = pattern.cells - pattern.fixed.filled();
    Grid grid = filled(pattern.fixed, free, random, cancelled);
    // Counting is slow, so it stops at this limit. If all solvable grids of a round reach the
    // limit, they cannot be compared, so the limit is doubled.
    SolutionCount limit = 200;
    SolutionCount fewest = countOf(grid, limit);
    for (int idle = 0; fewest != 1 && !cancelled(); ++idle) {
        const std::vector<Grid> neighbours = neighboursOf(grid, free, random);
        const std::vector<Answer> answers =
            solveAll(neighbours, {.limit = std::min(fewest + 1, limit), .cancelled = cancelled});
        if (cancelled())
            return std::nullopt;
        for (std::size_t index = 0; index < answers.size(); ++index) {
            if (const SolutionCount count = answers[index].count; count > 0 && count <= fewest) {
                idle = count < fewest ? 0 : idle;
                fewest = count;
                grid = neighbours[index];
            }
        }
        if (fewest == limit) {
            limit *= 2;
            fewest = countOf(grid, limit);
        } else if (idle >= roundsWithoutGain && fewest != 1) {
            CellSet redrawn;
            for (int count = 0; count < cluesRedrawn; ++count)
                redrawn.insert(random.pick(free));
            for (const Cell cell : redrawn)
                grid.clear(cell);
            grid = filled(grid, redrawn, random, cancelled);
            fewest = countOf(grid, limit);
            idle = 0;
        }
    }
    // A cancelled count of 1 is only a lower bound.
    return cancelled() ? std::nullopt : std::optional(grid);
}

} // namespace lowbit
