// Chains that use only one digit. A strong link (===) divides the digit's possible cells in a unit
// into two groups, one of which must hold the digit. A chain enters a link at its "near" group, and
// leaves at its "far" group. Two links join if the far group of the first link sees all of the near
// group of the second:
//
//     A ===== B          If A is not the digit, B is. Then C is not, and D is.
//             |          So a cell that sees both A and D cannot be the digit.
//       D === C
//
// A chain of two links is called a skyscraper, a two-string kite, an empty rectangle or a turbot
// fish, depending on the kinds of its units.

#include "core/logic/chain_proof.h"
#include "core/logic/finders.h"

#include <algorithm>

namespace lowbit::classic::finders {
namespace {

/// A link, with the cells that see its whole near group, and the cells that see its whole far
/// group.
struct StrongLink : GroupLink {
    CellSet seesNear;
    CellSet seesFar;

    bool isGrouped() const { return near.hasSeveral() || far.hasSeveral(); }
    bool isInBox() const { return unit.kind() == Unit::Kind::Box; }
    bool leadsTo(const StrongLink& next) const {
        return seesFar.containsAll(next.near) && next.unit != unit;
    }
};

using Chain = std::vector<const StrongLink*>;

/// Returns the digit's strong links. A group is one cell, or lies where a box crosses a row or a
/// column. Each link is followed by its reverse, so `index ^ 1` is the index of a link's reverse.
std::vector<StrongLink> strongLinksOf(const Candidates& candidates, Digit digit) {
    std::vector<StrongLink> links;
    links.reserve(2 * unitCount);
    for (const Unit unit : allUnits) {
        const int count = candidates.placesIn(unit, digit).size();
        if (count < 2)
            continue;
        const CellSet places = candidates.placesOf(digit, unit);
        const auto first = std::ssize(links);
        const auto addIfNew = [&](CellSet near, CellSet far) {
            const auto same = [&](const StrongLink& link) {
                return link.near == near && link.far == far;
            };
            if (std::none_of(links.begin() + first, links.end(), same)) {
                links.push_back({{unit, near, far}, commonPeers(near), commonPeers(far)});
                links.push_back({{unit, far, near}, links.back().seesFar, links.back().seesNear});
            }
        };
        if (count == 2) {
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

/// Returns how much the chain's shape adds to its rating, in tenths. Links that are all in rows, or
/// all in columns, are the easiest to notice, and groups of several cells are the hardest.
int extraTenthsFor(const Chain& chain) {
    if (std::ranges::any_of(chain, &StrongLink::isGrouped))
        return 3;
    const auto isParallel = [&](const StrongLink* link) {
        return !link->isInBox() && link->unit.kind() == chain.front()->unit.kind();
    };
    return std::ranges::all_of(chain, isParallel) ? 0 : 1;
}

void conclude(const Task& task, Digit digit, const Chain& chain, Rating rating, CellSet targets) {
    if (!task.collector.wants(rating + extraTenthsFor(chain)))
        return;
    Deduction deduction{.technique = nameOf(chain),
                        .rating = rating + extraTenthsFor(chain),
                        .eliminations = task.candidates.among(targets, {digit}),
                        .digits = {digit},
                        .keyCells = chain.front()->near | chain.back()->far};
    std::vector<GroupLink> groups;
    for (const StrongLink* link : chain) {
        groups.push_back(*link);
        const Candidate near{link->near.first(), digit};
        if (!deduction.links.empty())
            deduction.links.push_back({deduction.links.back().to, near, false});
        deduction.links.push_back({near, {link->far.first(), digit}, true});
        deduction.cells |= link->near | link->far;
        deduction.bases.push_back(link->unit);
    }
    deduction.proof = proofOfXChain(digit, std::move(groups), targets);
    task.collector.add(std::move(deduction));
}

/// A graph whose nodes are the strong links of one digit. An edge says that two links can join.
class LinkGraph {
public:
    LinkGraph(const Task& task, Digit digit)
        : task_(&task), digit_(digit), links_(strongLinksOf(task.candidates, digit)),
          successors_(links_.size()) {
        // If link A leads to link B, then the reverse of B leads to the reverse of A. So each test
        // gives two edges, and only half of the pairs need testing.
        assert(links_.size() <= 64 * LinkSet{}.size());
        for (std::size_t link = 0; link < links_.size(); ++link) {
            for (std::size_t next = (link | 1U) + 1; next < links_.size(); ++next) {
                if (links_[link].leadsTo(links_[next])) {
                    successors_[link][next / 64] |= 1ULL << (next % 64);
                    successors_[next ^ 1U][link / 64] |= 1ULL << ((link ^ 1U) % 64);
                }
            }
        }
    }

    void findChains(int fewestLinks, int mostLinks) {
        for (std::size_t start = 0; start < links_.size(); ++start)
            findChainsFrom(start, fewestLinks, mostLinks);
    }

private:
    /// One bit for each link. A digit has at most 108 links.
    using LinkSet = std::array<std::uint64_t, 2>;
    /// An item in the queue of the breadth-first search.
    struct Visit {
        std::size_t link;
        std::size_t previous; ///< The index in the queue of the link before this link.
        int length;           ///< The number of links in the chain so far.
    };

    /// Searches breadth first, so each chain that it finds is the shortest between its two ends.
    void findChainsFrom(std::size_t start, int fewestLinks, int mostLinks) {
        const CellSet seeingStart = task_->candidates.placesOf(digit_) & links_[start].seesNear;
        LinkSet reached{};
        queue_.assign(1, {start, 0, 1});
        for (std::size_t head = 0; head < queue_.size() && queue_[head].length < mostLinks;
             ++head) {
            const int length = queue_[head].length + 1;
            const Rating rating = task_->rating + 4 * std::clamp(length - fewestLinks, 0, 3);
            if (!task_->collector.wants(rating))
                return;
            for (std::size_t word = 0; word < reached.size(); ++word) {
                std::uint64_t fresh = successors_[queue_[head].link][word] & ~reached[word];
                for (reached[word] |= fresh; fresh != 0; fresh &= fresh - 1) {
                    const auto next = 64 * word + static_cast<std::size_t>(std::countr_zero(fresh));
                    queue_.push_back({next, head, length});
                    if (const CellSet targets = seeingStart & links_[next].seesFar;
                        length >= fewestLinks && !targets.empty())
                        conclude(*task_, digit_, newestChain(), rating, targets);
                }
            }
        }
    }

    Chain newestChain() const {
        Chain chain{&links_[queue_.back().link]};
        for (Visit visit = queue_.back(); visit.length > 1;) {
            visit = queue_[visit.previous];
            chain.insert(chain.begin(), &links_[visit.link]);
        }
        return chain;
    }

    const Task* task_;
    Digit digit_;
    std::vector<StrongLink> links_;
    std::vector<LinkSet> successors_;
    std::vector<Visit> queue_;
};

void findInEachDigit(const Task& task, int fewestLinks, int mostLinks) {
    for (const Digit digit : task.changedDigits)
        if (task.collector.wants(task.rating))
            LinkGraph(task, digit).findChains(fewestLinks, mostLinks);
}

} // namespace

void turbotFish(const Task& task) {
    findInEachDigit(task, 2, 2);
}

void xChains(const Task& task) {
    findInEachDigit(task, 3, 12);
}

} // namespace lowbit::classic::finders
