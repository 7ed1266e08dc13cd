#include "core/search/node.h"

#include <algorithm>

namespace lowbit {

std::uint16_t Node::mask(std::size_t first, std::size_t end) const {
    unsigned bits = 0;
    for (std::size_t turn = first; turn < std::min(end, count()); ++turn)
        bits |= 1U << bitOf(turn);
    return static_cast<std::uint16_t>(bits);
}

std::optional<std::size_t> Node::turnOf(Candidate wanted) const {
    for (std::size_t turn = tried_; turn < count_; ++turn)
        if (candidate(turn) == wanted)
            return turn;
    return std::nullopt;
}

void Node::promote(std::size_t from, std::size_t to) {
    assert(to <= from && from < count());
    for (std::size_t turn = from; turn > to; --turn) {
        // `order_` has four bits for each candidate. Multiplying by 0x11 copies `difference` into
        // two neighbouring groups of four bits. The XOR then swaps these two groups.
        const std::uint64_t difference = bitOf(turn) ^ bitOf(turn - 1);
        order_ ^= difference * 0x11 << (4 * (turn - 1));
    }
}

void Node::makeNext(Candidate wanted) {
    const std::optional<std::size_t> turn = turnOf(wanted);
    assert(turn);
    promote(*turn, tried_);
}

} // namespace lowbit
