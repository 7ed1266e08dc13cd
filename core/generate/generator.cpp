#include "core/generate/generator.h"

#include "core/engine/engine.h"
#include "core/engine/vector_engine.h"
#include "core/generate/other_boards.h"
#include "core/logic/logic.h"

namespace lowbit {
namespace {

/// How many puzzles are made together. The engine is much faster when it gets many grids in one
/// call. Changing this number would change the puzzles of every seed.
constexpr std::size_t batchSize = 128;

/// Returns whether both gradeOf() and gradeInReadingOrder() rate the puzzle at this level. Users
/// see the rating from gradeOf(), but Lowbit's first release chose puzzles with
/// gradeInReadingOrder(). Checking both lets a seed give the same puzzle as in that release, unless
/// the two functions disagree about that puzzle's level.
bool hasLevel(const Grid& puzzle, Level level, const Cancelled& cancelled) {
    const LogicOptions options{
        .cancelled = cancelled, .ceiling = ceilingOf(level), .useNestedChains = false};
    const auto fits = [level](std::optional<Grade> grade) {
        return grade && grade->rating.level() == level;
    };
    return fits(gradeInReadingOrder(puzzle, options)) && fits(gradeOf(puzzle, options));
}

/// Returns options that allow only deductions rated below `ceiling`. A technique above Hard gets no
/// ceiling, because the ratings of its deductions vary too widely.
LogicOptions optionsFor(Technique technique, Rating ceiling, const Cancelled& cancelled) {
    const bool isCapped = rowOf(technique).lowestRating().level() <= Level::Hard;
    return {.cancelled = cancelled,
            .ceiling = isCapped ? ceiling : noCeiling,
            .useNestedChains = false};
}

/// Returns whether making the easiest deduction again and again solves the puzzle, and uses the
/// technique at least once. If `staysInLevel` is true and the technique is Hard or easier, no
/// deduction may be above the technique's level.
bool isOnPath(const Grid& puzzle, Technique technique, const Cancelled& cancelled,
              bool staysInLevel) {
    const Rating ceiling =
        staysInLevel ? ceilingOf(rowOf(technique).lowestRating().level()) : noCeiling;
    const Path path =
        pathFrom(Candidates({puzzle}, true), optionsFor(technique, ceiling, cancelled));
    return path.solved && std::ranges::count(path.steps, technique, &Deduction::technique) > 0;
}

/// Returns the highest rating of a puzzle that is generated with this as its hardest technique.
Rating highestRatingOf(Technique technique) {
    // For a technique of level Hard or easier, every deduction is rated less than 0.6 above the
    // technique's lowest rating.
    constexpr int spread = 6;
    return rowOf(technique).lowestRating() + spread;
}

bool isHardest(const Grid& puzzle, Technique technique, const Cancelled& cancelled) {
    const Rating ceiling = highestRatingOf(technique);
    const std::optional<Grade> grade = gradeOf(puzzle, optionsFor(technique, ceiling, cancelled));
    return grade && grade->technique == technique;
}

bool drawsRegions(const Recipe& recipe) {
    return recipe.board.rules() == Rules::Jigsaw && !recipe.keepsRegions && !recipe.pattern;
}

} // namespace

bool canGenerate(Technique technique) {
    const TechniqueRow& row = rowOf(technique);
    return !row.isNested() && row.kind != TechniqueRow::Kind::NeverEasiest;
}

bool levelFitsTechnique(const Recipe& recipe) {
    if (!recipe.level || !recipe.technique)
        return true;
    return *recipe.level >= rowOf(*recipe.technique).lowestRating().level() &&
           (!recipe.nothingHarder || *recipe.level <= highestRatingOf(*recipe.technique).level());
}

bool suitsItsBoard(const Recipe& recipe) {
    const Board& board = recipe.pattern ? recipe.pattern->fixed.board() : recipe.board;
    if (!board.isClassic() && (recipe.level || recipe.technique))
        return false;
    if (drawsRegions(recipe))
        return board.size() <= Board::sizesFor(Rules::Jigsaw).back();
    return board.regionFaults().empty();
}

std::optional<Grid> Generator::next(const Cancelled& cancelled) {
    if (!suitsItsBoard(recipe_))
        return std::nullopt;
    const auto& [seed, level, symmetry, technique, pattern, nothingHarder, board, keepsRegions] =
        recipe_;
    while (const std::optional<Grid> puzzle = nextUnique(cancelled)) {
        if ((!level || hasLevel(*puzzle, *level, cancelled)) &&
            (!technique || (nothingHarder ? isHardest(*puzzle, *technique, cancelled)
                                          : isOnPath(*puzzle, *technique, cancelled, !level))))
            return puzzle;
        if (pattern && pattern->fixed.filled() == pattern->cells)
            break; // Every clue is fixed, so the pattern has no other puzzle.
    }
    return std::nullopt;
}

std::optional<Grid> Generator::nextUnique(const Cancelled& cancelled) {
    if (cancelled())
        return std::nullopt;
    if (recipe_.pattern)
        return puzzleOn(*recipe_.pattern, random_, cancelled);
    if (!recipe_.board.isClassic()) {
        const std::optional<Grid> solution =
            randomSolution(recipe_.board, drawsRegions(recipe_), random_, cancelled);
        return solution ? puzzleForHints(*solution, recipe_.symmetry, random_, cancelled)
                        : std::nullopt;
    }
    if (batch_.empty())
        makeBatch();
    const Grid puzzle = batch_.front();
    batch_.pop_front();
    return puzzle;
}

/// Fills the three boxes of the diagonal at random. They share no row or column, and any way to
/// fill them can be completed to a full grid.
classic::Grid Generator::randomStart() {
    classic::Grid grid;
    for (const int box : {0, 4, 8}) {
        DigitSet left = classic::allDigits;
        for (const Cell cell : classic::cellsOf(Unit::box(box))) {
            const Digit digit = random_.pick(left);
            left.erase(digit);
            grid.set(cell, digit);
        }
    }
    return grid;
}

void Generator::makeBatch() {
    const std::vector<Cell> removable = removableCells(recipe_.board, recipe_.symmetry);
    std::vector<classic::Grid> trials(batchSize);
    std::vector<std::vector<Cell>> orders(batchSize, removable);
    for (std::size_t index = 0; index < batchSize; ++index) {
        trials[index] = randomStart();
        random_.shuffle(orders[index]);
    }
    assert(batch_.empty());
    for (const classic::Answer& answer : classic::solveAll(trials)) {
        assert(answer.count == 1);
        batch_.push_back(answer.solution);
    }

    // In each round, every puzzle loses the next clue of its own random order, and that clue's
    // symmetric partner. The removal is kept if the puzzle still has exactly one solution.
    for (std::size_t round = 0; round < removable.size(); ++round) {
        for (std::size_t index = 0; index < batchSize; ++index) {
            const Cell cell = orders[index][round];
            trials[index] =
                batch_[index]
                    .with(cell, std::nullopt)
                    .with(partnerOf(cell, recipe_.symmetry, recipe_.board.size()), std::nullopt);
        }
        const std::vector<classic::Answer> answers = classic::solveAll(trials, {2});
        for (std::size_t index = 0; index < batchSize; ++index)
            if (answers[index].count == 1)
                batch_[index] = trials[index];
    }
}

Grid minimised(Grid puzzle, const Cancelled& cancelled) {
    for (const Cell cell : redundantClues(puzzle, cancelled)) {
        const Answer answer =
            answerOf(puzzle.with(cell, std::nullopt), {.limit = 2, .cancelled = cancelled});
        if (cancelled())
            break;
        if (answer.count == 1)
            puzzle.clear(cell);
    }
    return puzzle;
}

} // namespace lowbit
