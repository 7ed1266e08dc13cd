#include "core/judge/shrinker.h"

#include "core/engine/engine.h"

#include <numeric>

namespace lowbit {
namespace {

std::chrono::nanoseconds inNanoseconds(Duration time) {
    return std::chrono::duration_cast<std::chrono::nanoseconds>(time);
}

Grid withBlanks(Grid solution, std::span<const Cell> blanks) {
    for (const Cell cell : blanks)
        solution.clear(cell);
    return solution;
}

std::vector<Cell> blanksOf(const Grid& puzzle) {
    std::vector<Cell> blanks;
    for (const Cell cell : puzzle.blanks())
        blanks.push_back(cell);
    return blanks;
}

/// Returns versions of the puzzle in which some blanks are filled from `solution`. The versions
/// with one blank come first. Then come versions with more and more blanks, chosen at random. The
/// versions in which only one blank is filled come last.
std::vector<Grid> smallerPuzzles(const Grid& puzzle, const Grid& solution, Random& random) {
    std::vector<Cell> blanks = blanksOf(puzzle);
    // One run of the program must have time for all versions, even if there are very many sizes.
    constexpr std::size_t manyBlanks = 100;
    const int drawsOfEachSize = blanks.size() < manyBlanks ? 12 : 2;
    std::vector<Grid> puzzles;
    for (const Cell cell : puzzle.blanks())
        puzzles.push_back(solution.with(cell, std::nullopt));
    for (std::size_t size = 2; size + 1 < blanks.size(); ++size) {
        for (int draw = 0; draw < drawsOfEachSize; ++draw) {
            random.shuffle(blanks);
            puzzles.push_back(withBlanks(solution, std::span(blanks).first(size)));
        }
    }
    for (const Cell cell : puzzle.blanks())
        puzzles.push_back(puzzle.with(cell, solution[cell]));
    return puzzles;
}

} // namespace

Shrinker::Shrinker(const Program& program, Duration usualTime, QDeadlineTimer deadline,
                   Cancelled cancelled)
    : program_(&program), usualTime_(usualTime), limit_(program.timeLimit), deadline_(deadline),
      cancelled_(std::move(cancelled)) {}

std::optional<Fault> Shrinker::faultOn(std::span<const Grid> puzzles) const {
    const Duration limit = limit_ + usualTime_ * static_cast<double>(puzzles.size() - 1);
    return Fault::in(program_->run(puzzles, limit, [this] { return isOver(); }), puzzles,
                     *program_);
}

/// Runs the program on these puzzles. If the program fails in the same way as in `current_`, stores
/// the new fault in `current_` and returns true.
bool Shrinker::attempt(const std::vector<Grid>& puzzles) {
    std::optional<Fault> fault = isOver() ? std::nullopt : faultOn(puzzles);
    if (!fault || fault->kind != current_.kind || fault->run.end == Run::End::Stopped ||
        fault->puzzles.size() != puzzles.size())
        return false;
    const auto failsAlone = [this](const Grid& puzzle) {
        return std::ranges::count(current_.puzzles, puzzle) == 0 && faultOn({&puzzle, 1});
    };
    if (fault->kind == Fault::Kind::StateLeak && std::ranges::any_of(puzzles, failsAlone))
        return false;
    current_ = std::move(*fault);
    return true;
}

void Shrinker::dropPuzzles() {
    const std::vector<Grid> all = current_.puzzles;
    for (std::size_t first = all.size() - 1; all.size() > 2 && first-- > 0;)
        if (attempt({all[first], all.back()}))
            return;
    for (std::size_t index = 0;
         index + 1 < current_.puzzles.size() && current_.puzzles.size() > 2;) {
        std::vector<Grid> fewer = current_.puzzles;
        fewer.erase(fewer.begin() + static_cast<std::ptrdiff_t>(index));
        index += attempt(fewer) ? 0U : 1U;
    }
}

/// Makes the failing puzzle smaller by giving the program hundreds of smaller versions of it in one
/// execution. This is fast, because starting a program can take far longer than solving a small
/// puzzle. The first version that fails is then tested again alone. Returns false if this method
/// does not work for the fault.
bool Shrinker::shrinkInOneRun() {
    if (program_->mostPuzzles() != InputFormRow::many || program_->habits.printsOnlySum ||
        current_.puzzles.size() > 1 || !current_.run.endedWell())
        return false;
    const Grid solution = solve(current_.puzzles.front()).solution;
    while (current_.blanks() > 1) {
        // All the versions have the same solution. If the program fails on one version, its answer
        // to the next version could be taken for the missing answer. To prevent that, each version
        // is followed by a marker: a full grid that differs from all other markers. The program
        // prints the marker back, which separates the answers.
        std::vector<Grid> puzzles;
        std::vector<std::uint8_t> labels(static_cast<std::size_t>(solution.board().size()));
        std::iota(labels.begin(), labels.end(), std::uint8_t{1});
        for (const Grid& smaller : smallerPuzzles(current_.puzzles.front(), solution, random_)) {
            std::ranges::prev_permutation(labels);
            Grid::Values marker = solution.values();
            for (std::uint8_t& digit : marker)
                digit = labels[digit - 1U];
            puzzles.insert(puzzles.end(), {smaller, Grid(solution.board(), marker)});
        }
        const std::optional<Fault> first =
            Fault::in(program_->run(puzzles, limit_ + usualTime_, [this] { return isOver(); }),
                      puzzles, *program_);
        if (!first)
            return true;
        if (!attempt({puzzles[std::min(first->solved, puzzles.size() - 1) / 2 * 2]}))
            return false;
    }
    return true;
}

void Shrinker::fillBlanks(std::size_t index) {
    if (solve(current_.puzzles[index]).count > 0 && !shrinkInOneRun())
        fillRuns(index);
}

/// Fills groups of consecutive blanks in the puzzle at `index`, and keeps each change after which
/// the program still fails. The size of a group starts at half of the blanks, and is halved after
/// each pass until it is 1.
void Shrinker::fillRuns(std::size_t index) {
    const Grid solution = solve(current_.puzzles[index]).solution;
    std::vector<Cell> blanks = blanksOf(current_.puzzles[index]);
    const auto failsWith = [&](std::span<const Cell> kept) {
        std::vector<Grid> puzzles = current_.puzzles;
        puzzles[index] = withBlanks(solution, kept);
        return attempt(puzzles);
    };
    for (std::ptrdiff_t run = std::ssize(blanks) / 2; run > 0 && !isOver();) {
        const std::size_t before = blanks.size();
        for (std::ptrdiff_t start = 0; start < std::ssize(blanks);) {
            std::vector<Cell> kept = blanks;
            kept.erase(kept.begin() + start,
                       kept.begin() + std::min(start + run, std::ssize(kept)));
            if (!kept.empty() && failsWith(kept))
                blanks = kept;
            else
                start += run;
        }
        run = run == 1 && blanks.size() < before ? 1 : run / 2;
    }
    for (const Cell& cell : blanks)
        if (blanks.size() < 3 || failsWith({&cell, 1}))
            return;
}

Fault Shrinker::shrinkFrom(Fault fault, std::span<const Grid> others) {
    current_ = std::move(fault);
    dropPuzzles();
    for (std::size_t index = current_.puzzles.size(); index-- > 0;)
        fillBlanks(index);
    Fault smallest = current_;
    for (const Grid& other : others) {
        if (smallest.blanks() <= 1 || !attempt({other}))
            continue;
        fillBlanks(0);
        if (current_.blanks() < smallest.blanks())
            smallest = current_;
    }
    return smallest;
}

Fault Shrinker::shrink(Fault fault, std::span<const Grid> others) {
    if (fault.run.end != Run::End::TimedOut)
        return shrinkFrom(std::move(fault), others);

    // The fault is a timeout. If every attempt waited for the full time limit, there would be time
    // for only a few attempts. So we use a much shorter limit while we look for a smaller input,
    // and check the result once with the full limit.
    const QDeadlineTimer end = deadline_;
    deadline_ -= inNanoseconds(program_->timeLimit * 1.05 + 2 * usualTime_).count() / 1'000'000;
    limit_ = std::min(program_->timeLimit, Duration(0.1) + 2 * usualTime_);
    const std::vector<Grid> smallest = shrinkFrom(fault, others).puzzles;
    deadline_ = end;
    limit_ = program_->timeLimit;
    current_ = std::move(fault);
    if (smallest != current_.puzzles)
        attempt(smallest);
    return current_;
}

} // namespace lowbit
