#include "core/logic/almost_locked_sets.h"

namespace lowbit::classic::finders {

void tryPair(const Task& task, const AlmostLockedSet& a, const AlmostLockedSet& b, Rating rating) {
    const DigitSet shared = a.digits & b.digits;
    if (!shared.hasSeveral() || !task.collector.wants(rating))
        return;
    DigitSet restricted;
    for (const Digit digit : shared)
        if (a.seeing[digit].containsAll(b.cells & task.candidates.placesOf(digit)))
            restricted.insert(digit);
    if (restricted.empty())
        return;

    if (!restricted.hasSeveral()) {
        CellSet targets;
        for (const Digit digit : shared - restricted)
            targets |= a.seeing[digit] & b.seeing[digit];
        if (targets.empty())
            return;
    }

    Deduction deduction{.technique = Technique::AlsXz,
                        .rating = rating,
                        .digits = restricted,
                        .cells = b.cells,
                        .keyCells = a.cells};
    for (const Digit digit : a.digits | b.digits) {
        if (restricted.hasSeveral() && !restricted.contains(digit))
            deduction.eliminations.insert(a.seeing[digit] | b.seeing[digit], digit);
        else if (restricted != DigitSet{digit})
            deduction.eliminations.insert(a.seeing[digit] & b.seeing[digit], digit);
    }
    if (deduction.eliminations.empty())
        return;
    for (const Digit digit : restricted) {
        const CellSet places = task.candidates.placesOf(digit);
        deduction.links.push_back(
            {{(a.cells & places).first(), digit}, {(b.cells & places).first(), digit}, false});
    }
    task.collector.add(std::move(deduction));
}

} // namespace lowbit::classic::finders
