#pragma once

#include "core/logic/deduction.h"

namespace lowbit {

/// Receives deductions from the "finders", which are the functions that look for each technique
/// (see finders.h). It keeps either the easiest deduction or all deductions.
class DeductionCollector {
public:
    enum class Keep : std::uint8_t { Easiest, All };

    /// Keeps only deductions rated below `ceiling`. If `only` is set, keeps only that technique.
    explicit DeductionCollector(Keep keep, std::optional<Technique> only = {},
                                Rating ceiling = noCeiling)
        : keep_(keep), only_(only), ceiling_(ceiling) {}

    /// Whether a deduction with this rating could still be kept. A finder calls this first, so that
    /// it does not build a deduction that would be thrown away.
    bool wants(Rating rating) const { return rating < ceiling_; }
    bool wants(Technique technique) const { return !only_ || technique == only_; }
    /// Returns the most lines that a proof may have and still be kept, or 0 if even the shortest
    /// proof is rated too high. `shortest` is the rating that the technique gives to its shortest
    /// proofs.
    std::size_t longestWanted(Rating shortest) const;
    std::optional<Technique> only() const { return only_; }
    /// Whether the easiest deduction of any technique is all that the caller wants. A finder may
    /// then skip the deductions that it knows to be harder than another.
    bool wantsOnlyTheEasiest() const { return keep_ == Keep::Easiest && !only_; }
    bool empty() const { return deductions_.empty(); }

    /// Adds the deduction, unless it changes nothing or wants() rejects it. If one technique gives
    /// the same result twice, the easier deduction is kept, or the shorter if their ratings are
    /// equal.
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
