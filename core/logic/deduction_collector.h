#pragma once

#include "core/logic/deduction.h"

namespace lowbit {

/// Receives the deductions that the finders find, and keeps the easiest or all of them.
class DeductionCollector {
public:
    enum class Keep : std::uint8_t { Easiest, All };

    /// Keeps only deductions rated below `ceiling`. If `only` is set, keeps only that technique.
    explicit DeductionCollector(Keep keep, std::optional<Technique> only = {},
                                Rating ceiling = noCeiling)
        : keep_(keep), only_(only), ceiling_(ceiling) {}

    /// Whether a deduction with this rating could still be kept. Finders ask, to skip useless work.
    bool wants(Rating rating) const { return rating < ceiling_; }
    bool wants(Technique technique) const { return !only_ || technique == only_; }
    /// Returns the most lines that a proof may have and still be kept, or 0 if no proof can be.
    /// `shortest` is the rating that the technique gives to its shortest proofs.
    std::size_t longestWanted(Rating shortest) const;
    std::optional<Technique> only() const { return only_; }
    bool empty() const { return deductions_.empty(); }

    /// Ignores a deduction that changes nothing. If one technique gives the same result twice, the
    /// easier deduction is kept, or the shorter if their ratings are equal.
    void add(Deduction&& deduction);
    /// Returns the kept deductions, easiest first, and empties the collector.
    std::vector<Deduction> take();
    /// Returns only the easiest deduction, and empties the collector.
    std::optional<Deduction> takeFirst();

private:
    Keep keep_;
    std::optional<Technique> only_;
    Rating ceiling_;
    std::vector<Deduction> deductions_;
};

} // namespace lowbit
