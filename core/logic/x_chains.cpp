// Chains in one digit. A strong link splits the digit's places in a unit into two groups, of which
// one must hold it. Where the far group of one link sees all of the near group of the next:
//
//     A ===== B          if A is not the digit, B is; then C is not, and D is.
//             |          So a cell that sees both A and D cannot be.
//       D === C
//
// Two links make a skyscraper, a kite, an empty rectangle or a turbot fish, by their units.

#include "core/logic/finders.h"

#include <algorithm>

namespace lowbit::finders {
namespace {

struct StrongLink {
    Unit unit;
    CellSet near;
    CellSet far;
    CellSet seesFar;

    bool isGrouped() const { return near.hasSeveral() || far.hasSeveral(); }
    bool isInBox() const { return unit.kind() == Unit::Kind::Box; }
    bool leadsTo(const StrongLink& next) const {
        return seesFar.containsAll(next.near) && next.unit != unit;
    }
};

using Chain = std::vector<const StrongLink*>;

/// Each group is the unit's intersection with another. Every link is there in both directions.
std::vector<StrongLink> strongLinksOf(const Candidates& candidates, Digit digit) {
    std::vector<StrongLink> links;
    for (const Unit unit : allUnits) {
        const CellSet places = candidates.placesOf(digit, unit);
        if (!places.hasSeveral())
            continue;
        const auto addIfNew = [&](CellSet near, CellSet far) {
            const auto same = [&](const StrongLink& link) {
                return link.unit == unit && link.near == near && link.far == far;
            };
            if (std::ranges::none_of(links, same)) {
                links.push_back({unit, near, far, commonPeers(far)});
                links.push_back({unit, far, near, commonPeers(near)});
            }
        };
        if (places.size() == 2) {
            addIfNew({places.first()}, places - CellSet{places.first()});
            continue;
        }
        for (const Unit one : unitsOf(places.first())) {
            const CellSet rest = places - cellsOf(one);
            if (rest.empty() || (one.kind() == Unit::Kind::Box) == (unit.kind() == Unit::Kind::Box))
                continue;
            for (const Unit other : unitsOf(rest.first()))
                if ((other.kind() == Unit::Kind::Box) == (one.kind() == Unit::Kind::Box) &&
                    cellsOf(other).containsAll(rest))
                    addIfNew(places & cellsOf(one), places & cellsOf(other));
        }
    }
    return links;
}

Technique nameOf(const Chain& chain) {
    if (chain.size() > 2)
        return Technique::XChain;
    const StrongLink& a = *chain[0];
    const StrongLink& b = *chain[1];
    if (a.isInBox() != b.isInBox()) {
        const StrongLink& box = a.isInBox() ? a : b;
        const bool bent =
            !commonPeers(box.near | box.far).intersects(CellSet::all() - cellsOf(box.unit));
        return bent && box.isGrouped() ? Technique::EmptyRectangle : Technique::TurbotFish;
    }
    if (a.isInBox())
        return Technique::TurbotFish;
    return a.unit.kind() == b.unit.kind() ? Technique::Skyscraper : Technique::TwoStringKite;
}

/// Parallel lines are easiest to see, and groups hardest.
int awkwardnessOf(const Chain& chain) {
    if (std::ranges::any_of(chain, &StrongLink::isGrouped))
        return 3;
    const auto isParallel = [&](const StrongLink* link) {
        return !link->isInBox() && link->unit.kind() == chain.front()->unit.kind();
    };
    return std::ranges::all_of(chain, isParallel) ? 0 : 1;
}

void conclude(const Task& task, Digit digit, const Chain& chain, Rating rating) {
    const CellSet victims =
        task.candidates.placesOf(digit) & commonPeers(chain.front()->near) & chain.back()->seesFar;
    if (victims.empty())
        return;
    Deduction deduction{.technique = nameOf(chain),
                        .rating = rating + awkwardnessOf(chain),
                        .eliminations = task.candidates.among(victims, {digit}),
                        .digits = {digit},
                        .special = chain.front()->near | chain.back()->far};
    for (const StrongLink* link : chain) {
        const Candidate near{link->near.first(), digit};
        if (!deduction.links.empty())
            deduction.links.push_back({deduction.links.back().to, near, false});
        deduction.links.push_back({near, {link->far.first(), digit}, true});
        deduction.cells |= link->near | link->far;
        deduction.bases.push_back(link->unit);
    }
    task.collector.add(std::move(deduction));
}

/// Breadth first from each link, so each chain found is a shortest one between its ends.
void search(const Task& task, std::size_t fewestLinks, std::size_t mostLinks) {
    for (const Digit digit : DigitSet::all()) {
        const std::vector<StrongLink> links = strongLinksOf(task.candidates, digit);
        for (const StrongLink& start : links) {
            std::vector<Chain> queue{{&start}};
            std::vector<bool> reached(links.size());
            for (std::size_t head = 0; head < queue.size() && queue[head].size() < mostLinks;
                 ++head) {
                const int extraLinks =
                    static_cast<int>(queue[head].size() + 1) - static_cast<int>(fewestLinks);
                const Rating rating = task.rating + 4 * std::clamp(extraLinks, 0, 3);
                for (std::size_t next = 0; next < links.size() && task.collector.wants(rating);
                     ++next) {
                    if (reached[next] || !queue[head].back()->leadsTo(links[next]))
                        continue;
                    reached[next] = true;
                    queue.push_back(queue[head]);
                    queue.back().push_back(&links[next]);
                    if (extraLinks >= 0)
                        conclude(task, digit, queue.back(), rating);
                }
            }
        }
    }
}

} // namespace

void turbotFish(const Task& task) {
    search(task, 2, 2);
}

void xChains(const Task& task) {
    search(task, 3, 12);
}

} // namespace lowbit::finders
