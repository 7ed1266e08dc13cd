#include "core/judge/batches.h"

namespace lowbit {

Batches::Batches(const Program& program, std::vector<PassedPuzzle> passed, Cancelled cancelled)
    : program_(&program), waiting_(std::move(passed)), cancelled_(std::move(cancelled)) {
    std::erase_if(waiting_, [](const PassedPuzzle& one) {
        return !one.hasSolution || one.outputSize >= mostOutput / 4;
    });
}

bool Batches::isFinished() const {
    constexpr std::size_t mostTimeouts = 3;
    return program_->mostPuzzles() == 1 || first_ + 1 >= waiting_.size() ||
           timeouts_ == mostTimeouts || cancelled_();
}

std::optional<Fault> Batches::runNext() {
    const auto [puzzles, limit] = nextBatch();
    std::optional<Fault> fault = faultOn(puzzles, limit);
    if (!fault) {
        first_ += puzzles.size() - 1;
        return std::nullopt;
    }
    if (!fault->run.endedWell() || fault->solved == 0)
        findFailingPuzzle(*fault, puzzles, limit);
    // The report shows the first fault. Its output must hold no answers to later puzzles.
    if (faults_++ == 0 && fault->puzzles.size() < puzzles.size())
        fault = faultOn(fault->puzzles, limit).value_or(*fault);
    first_ += std::max<std::size_t>(fault->puzzles.size(), 2) - 1;
    timeouts_ += fault->run.end == Run::End::TimedOut ? 1U : 0U;
    return fault;
}

/// Returns a batch of at least two puzzles, and its time limit. The limit is the limit for one
/// puzzle, plus three times the time that these puzzles took alone.
std::pair<std::vector<Grid>, Duration> Batches::nextBatch() const {
    constexpr std::size_t largestBatch = 100;
    const std::size_t size =
        std::min({waiting_.size() - first_, largestBatch, program_->mostPuzzles()});
    std::vector<Grid> puzzles;
    Duration limit = program_->timeLimit;
    qint64 outputSize = 0;
    for (const PassedPuzzle& passed : std::span(waiting_).subspan(first_, size)) {
        outputSize += passed.outputSize;
        if (puzzles.size() >= 2 && outputSize > mostOutput / 2)
            break;
        puzzles.push_back(passed.puzzle);
        limit += 3 * passed.time;
    }
    return {puzzles, limit};
}

std::optional<Fault> Batches::faultOn(std::span<const Grid> puzzles, Duration limit) const {
    return Fault::in(program_->run(puzzles, limit, cancelled_), puzzles, *program_);
}

/// Finds which puzzle of a batch fails, by running shorter batches. The output alone cannot show
/// which puzzle it is. When a program is killed, the answers that are still in its output buffer
/// are lost.
void Batches::findFailingPuzzle(Fault& fault, std::span<const Grid> puzzles, Duration limit) const {
    std::size_t passing = std::clamp<std::size_t>(fault.solved, 1, puzzles.size() - 1);
    std::size_t failing = puzzles.size();
    for (std::size_t stride = 1; passing + 1 < failing && !cancelled_(); stride *= 2) {
        const auto shorter = puzzles.first(std::min(passing + stride, (passing + failing) / 2));
        if (std::optional<Fault> again = faultOn(shorter, limit)) {
            fault = std::move(*again);
            failing = shorter.size();
        } else {
            passing = shorter.size();
        }
    }
    fault.puzzles.assign(puzzles.begin(), puzzles.begin() + static_cast<std::ptrdiff_t>(failing));
}

} // namespace lowbit
