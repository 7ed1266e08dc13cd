#include "core/logic/deduction_collector.h"

#include <algorithm>

namespace lowbit {

std::size_t DeductionCollector::longestWanted(Rating shortest) const {
    // A longer proof has a higher rating (see lengthPenalty() in proof.h). An increase of 4.0
    // already allows millions of lines, and stopping there keeps the result from overflowing.
    constexpr int mostTenths = 40;
    const int tenths = std::min(ceiling_.tenths - shortest.tenths - 1, mostTenths);
    return tenths < 0 ? 0 : longestWithPenalty(tenths);
}

void DeductionCollector::add(Deduction&& deduction) {
    if (!wants(deduction.rating) || !wants(deduction.technique) ||
        (!deduction.placement && deduction.eliminations.empty()))
        return;
    if (keep_ == Keep::Easiest) {
        ceiling_ = deduction.rating;
        deductions_.clear();
    }
    const auto same = std::ranges::find_if(deductions_, [&](const Deduction& other) {
        return other.technique == deduction.technique && other.placement == deduction.placement &&
               other.eliminations == deduction.eliminations;
    });
    if (same == deductions_.end())
        deductions_.push_back(std::move(deduction));
    else if (std::pair(deduction.rating, deduction.length()) <
             std::pair(same->rating, same->length()))
        *same = std::move(deduction);
}

std::vector<Deduction> DeductionCollector::take() {
    if (deductions_.size() > 1)
        std::ranges::stable_sort(deductions_, {}, [](const Deduction& deduction) {
            return std::pair(deduction.rating, deduction.length());
        });
    return std::move(deductions_);
}

std::optional<Deduction> DeductionCollector::takeFirst() {
    std::vector<Deduction> all = take();
    return all.empty() ? std::nullopt : std::optional(std::move(all.front()));
}

} // namespace lowbit
