#pragma once

#include "core/logic/deduction.h"

namespace lowbit {

/// Collects what the finders find: the easiest deduction, or all of them.
class DeductionCollector {
public:
    enum class Keep : std::uint8_t { Easiest, All };

    /// Only deductions rated below the ceiling count, and only those of the technique, if given.
    explicit DeductionCollector(Keep keep, std::optional<Technique> only = {},
                                Rating ceiling = noCeiling)
        : keep_(keep), only_(only), ceiling_(ceiling) {}

    /// Whether a deduction this hard could still be of use. Finders ask, to save themselves work.
    bool wants(Rating rating) const { return rating < ceiling_; }
    /// The most lines that a proof can have and still be wanted, if the shortest has this rating.
    std::size_t longestWanted(Rating shortest) const;
    std::optional<Technique> only() const { return only_; }
    bool empty() const { return deductions_.empty(); }

    /// Ignores a deduction that changes nothing.
    void add(Deduction&& deduction);
    /// Easiest first, and each result of a technique once.
    std::vector<Deduction> take();
    std::optional<Deduction> takeFirst();

private:
    Keep keep_;
    std::optional<Technique> only_;
    Rating ceiling_;
    std::vector<Deduction> deductions_;
};

} // namespace lowbit
