#include "core/generate/generator.h"

#include "core/engine/engine.h"

namespace lowbit {
namespace {

/// Puzzles are dug side by side, so that the engine's lanes are full. Changing this number would
/// change what every seed gives.
constexpr std::size_t digBatchSize = 128;

/// Seeds were first given their puzzles by the grade in reading order. Asking for both grades keeps
/// each seed's puzzle, except where that level was an accident of how the puzzle lay.
bool hasLevel(const Grid& puzzle, Level level, const Cancelled& cancelled) {
    const LogicOptions options{.cancelled = cancelled, .ceiling = ceilingOf(level), .nests = false};
    const auto fits = [level](std::optional<Grade> grade) {
        return grade && grade->rating.level() == level;
    };
    return fits(gradeInReadingOrder(puzzle, options)) && fits(gradeOf(puzzle, options));
}

/// Gives up at the ceiling, unless the technique is above Hard, where ratings spread too widely.
LogicOptions optionsFor(Technique technique, Rating ceiling, const Cancelled& cancelled) {
    const bool isCapped = rowOf(technique).search.rating.level() <= Level::Hard;
    return {.cancelled = cancelled, .ceiling = isCapped ? ceiling : noCeiling, .nests = false};
}

bool isOnPath(const Grid& puzzle, Technique technique, const Cancelled& cancelled,
              bool staysInLevel) {
    const Rating ceiling =
        staysInLevel ? ceilingOf(rowOf(technique).search.rating.level()) : noCeiling;
    const Path path =
        pathFrom(Candidates({puzzle}, true), optionsFor(technique, ceiling, cancelled));
    return path.solved && std::ranges::count(path.steps, technique, &Deduction::technique) > 0;
}

bool isHardest(const Grid& puzzle, Technique technique, const Cancelled& cancelled) {
    // Up to Hard, a technique's own ratings lie less than this far apart.
    constexpr int spread = 6;
    const Rating ceiling = rowOf(technique).search.rating + spread;
    const std::optional<Grade> grade = gradeOf(puzzle, optionsFor(technique, ceiling, cancelled));
    return grade && grade->technique == technique;
}

} // namespace

bool canGenerate(Technique technique) {
    const TechniqueRow& row = rowOf(technique);
    return !row.isNested() && row.kind != TechniqueRow::Kind::Overshadowed;
}

std::optional<Grid> Generator::next(const Cancelled& cancelled) {
    const auto& [seed, level, symmetry, technique, pattern, nothingHarder] = recipe_;
    while (const std::optional<Grid> puzzle = nextUnique(cancelled))
        if ((!level || hasLevel(*puzzle, *level, cancelled)) &&
            (!technique || (nothingHarder ? isHardest(*puzzle, *technique, cancelled)
                                          : isOnPath(*puzzle, *technique, cancelled, !level))))
            return puzzle;
    return std::nullopt;
}

std::optional<Grid> Generator::nextUnique(const Cancelled& cancelled) {
    if (cancelled())
        return std::nullopt;
    if (recipe_.pattern)
        return puzzleOn(*recipe_.pattern, random_, cancelled);
    if (dug_.empty())
        digBatch();
    const Grid puzzle = dug_.front();
    dug_.pop_front();
    return puzzle;
}

/// The three boxes of the diagonal do not see each other, and any filling of them can be completed.
Grid Generator::randomStart() {
    Grid grid;
    for (const int box : {0, 4, 8}) {
        DigitSet left = DigitSet::all();
        for (const Cell cell : cellsOf(Unit::box(box))) {
            const Digit digit = random_.pick(left);
            left.erase(digit);
            grid.set(cell, digit);
        }
    }
    return grid;
}

void Generator::digBatch() {
    std::vector<Cell> sites;
    for (const Cell cell : allCells)
        if (cell <= partnerOf(cell, recipe_.symmetry))
            sites.push_back(cell);

    std::vector<Grid> trials(digBatchSize);
    std::vector<std::vector<Cell>> orders(digBatchSize, sites);
    for (std::size_t index = 0; index < digBatchSize; ++index) {
        trials[index] = randomStart();
        random_.shuffle(orders[index]);
    }
    for (const Answer& answer : solveAll(trials))
        dug_.push_back(answer.solution);

    for (std::size_t round = 0; round < sites.size(); ++round) {
        for (std::size_t index = 0; index < digBatchSize; ++index) {
            const Cell cell = orders[index][round];
            trials[index] = dug_[index]
                                .with(cell, std::nullopt)
                                .with(partnerOf(cell, recipe_.symmetry), std::nullopt);
        }
        const std::vector<Answer> answers = solveAll(trials, {2});
        for (std::size_t index = 0; index < digBatchSize; ++index)
            if (answers[index].count == 1)
                dug_[index] = trials[index];
    }
}

Grid minimised(Grid puzzle) {
    for (const Cell cell : redundantClues(puzzle))
        if (solve(puzzle.with(cell, std::nullopt), 2).count == 1)
            puzzle.clear(cell);
    return puzzle;
}

} // namespace lowbit
