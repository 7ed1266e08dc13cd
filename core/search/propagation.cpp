#include "core/search/propagation.h"

#include "core/search/arcs.h"

#include <utility>

namespace lowbit {

Propagation Propagation::of(const Search& search) {
    Propagation all{search.board()};
    const CellSet blanks = search.masks().blanks();
    for (const Cell cell : blanks)
        all.start[cell] = search.candidates(cell);
    PerCell<DigitSet> now = all.start;
    const auto onSingle = [&](Cell peer) {
        for (const Cell cell : all.board.peersOf(peer) & blanks)
            all.arcs.push_back({cell, peer});
        if (!all.start[peer].hasSeveral())
            all.queuedAtStart = all.arcs.size();
    };
    const auto onRevise = [&](Cell cell, Cell peer, DigitSet left) {
        all.revisions.push_back({{cell, peer},
                                 now[peer].lowest(),
                                 std::exchange(now[cell], left),
                                 left,
                                 all.arcs.size()});
    };
    all.emptied = search.masks().read(
        [&](const auto& masks) { return Domains(masks, onSingle, onRevise).emptied(); });
    return all;
}

PerCell<DigitSet> Propagation::candidatesAfter(std::size_t done) const {
    PerCell<DigitSet> candidates = start;
    for (const Revision& revision : std::span(revisions).first(done))
        candidates[revision.arc.cell] = revision.after;
    return candidates;
}

std::span<const Propagation::Arc> Propagation::queueAfter(std::size_t done) const {
    return std::span(arcs)
        .first(done == 0 ? queuedAtStart : revisions[done - 1].queued)
        .subspan(done);
}

} // namespace lowbit
