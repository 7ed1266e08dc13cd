#include "core/search/lines.h"

namespace lowbit {

std::vector<Line> linesOf(const Moment& moment, ListingStyle style) {
    const Search& search = moment.search();
    const std::optional<Step> step = moment.lastStep();
    const std::size_t depth = search.depth();
    std::vector<Line> lines;
    const auto run = [&](std::size_t call, std::initializer_list<Phase> phases) {
        for (const Phase phase : phases)
            if (style == ListingStyle::Bitmask || (phase != Phase::Mask && phase != Phase::Drop))
                lines.push_back({phase, call});
    };

    if (step && step->kind == Step::Kind::Undo) {
        run(depth, {Phase::Undo, Phase::Drop});
    } else {
        step ? run(depth - 1, {Phase::Place, Phase::Recurse}) : run(0, {Phase::Start});
        if (search.outcome() == Outcome::ClashingClues)
            return lines;
        run(depth, {Phase::Choose, Phase::Check});
        if (search.atSolution())
            return lines;
        run(depth, {Phase::Mask});
    }
    run(depth, {Phase::Loop, search.pending().isExhausted() ? Phase::Fail : Phase::Lowbit});
    return lines;
}

std::optional<std::size_t> Call::turn() const {
    if (!node || phase < Phase::Lowbit || phase == Phase::Fail)
        return std::nullopt;
    return phase == Phase::Lowbit ? node->tried() : node->tried() - 1;
}

std::optional<std::uint16_t> Call::x() const {
    if (!node || phase < Phase::Mask)
        return std::nullopt;
    return node->mask(phase == Phase::Drop ? node->tried() : turn().value_or(node->tried()));
}

std::optional<std::uint16_t> Call::bit() const {
    const std::optional<std::size_t> at = turn();
    return at ? std::optional(node->mask(*at, *at + 1)) : std::nullopt;
}

std::vector<Call> callStack(const Moment& moment, Line line) {
    const Search& search = moment.search();
    std::vector<Call> calls;
    for (const Node& node : search.path())
        calls.push_back({Phase::Recurse, node});
    if (line.call < calls.size())
        calls.back().phase = line.phase;
    else if (line.phase == Phase::Start || search.atSolution())
        calls.push_back({line.phase});
    else
        calls.push_back({line.phase, search.pending()});
    return calls;
}

} // namespace lowbit
