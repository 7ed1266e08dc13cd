#include "core/judge/shrinker.h"

#include "core/engine/engine.h"

namespace lowbit {
namespace {

std::chrono::nanoseconds exactly(Duration time) {
    return std::chrono::duration_cast<std::chrono::nanoseconds>(time);
}

Grid withBlanks(Grid solution, std::span<const Cell> blanks) {
    for (const Cell cell : blanks)
        solution.clear(cell);
    return solution;
}

} // namespace

Shrinker::Shrinker(const Program& program, Duration usualTime, QDeadlineTimer deadline,
                   Cancelled cancelled)
    : program_(&program), usualTime_(usualTime), limit_(program.timeLimit), deadline_(deadline),
      cancelled_(std::move(cancelled)) {}

std::optional<Fault> Shrinker::faultOn(std::span<const Grid> puzzles) const {
    const Duration limit = limit_ + usualTime_ * static_cast<double>(puzzles.size() - 1);
    return Fault::in(program_->run(puzzles, limit, [this] { return isOver(); }), puzzles);
}

/// Makes these puzzles the current fault's, if they show it.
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

/// Tries each blank alone. Failing that, it fills runs of them, which get shorter until not even
/// one blank can go.
void Shrinker::fillBlanks(std::size_t index) {
    const Answer answer = solve(current_.puzzles[index]);
    std::vector<Cell> blanks;
    for (const Cell cell : current_.puzzles[index].blanks())
        blanks.push_back(cell);
    const auto failsWith = [&](std::span<const Cell> kept) {
        std::vector<Grid> puzzles = current_.puzzles;
        puzzles[index] = withBlanks(answer.solution, kept);
        return attempt(puzzles);
    };
    if (answer.count == 0 || blanks.size() < 2 ||
        std::ranges::any_of(blanks, [&](const Cell& cell) { return failsWith({&cell, 1}); }))
        return;

    for (std::ptrdiff_t run = std::ssize(blanks) / 2; run > 0 && !isOver();) {
        const std::size_t before = blanks.size();
        for (std::ptrdiff_t start = 0; start < std::ssize(blanks);) {
            std::vector<Cell> kept = blanks;
            kept.erase(kept.begin() + start,
                       kept.begin() + std::min(start + run, std::ssize(kept)));
            if (kept.size() > 1 && failsWith(kept))
                blanks = kept;
            else
                start += run;
        }
        run = run == 1 && blanks.size() < before ? 1 : run / 2;
    }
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

    // Waiting out the limit again and again would leave time for only a few tries. So a run that is
    // merely slow counts as endless, and the full limit then checks the result.
    const QDeadlineTimer end = deadline_;
    deadline_ -= exactly(program_->timeLimit * 1.05 + 2 * usualTime_).count() / 1'000'000;
    limit_ = std::min(program_->timeLimit, Duration(0.1) + 3 * usualTime_);
    const std::vector<Grid> smallest = shrinkFrom(fault, others).puzzles;
    deadline_ = end;
    limit_ = program_->timeLimit;
    current_ = std::move(fault);
    if (smallest != current_.puzzles)
        attempt(smallest);
    return current_;
}

} // namespace lowbit
