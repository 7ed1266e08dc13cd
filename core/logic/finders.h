#pragma once

#include "core/logic/candidates.h"

namespace lowbit {

/// Collects what the finders find: the easiest deduction, or all of them.
class Harvest {
public:
    enum class Keep : std::uint8_t { Easiest, All };
    static constexpr Rating noCeiling{255};

    /// Only deductions rated below the ceiling count, and only those of the technique, if given.
    explicit Harvest(Keep keep, std::optional<Technique> only = {}, Rating ceiling = noCeiling)
        : keep_(keep), only_(only), ceiling_(ceiling) {}

    /// Whether a deduction this hard could still be of use. Finders ask, to save themselves work.
    bool wants(Rating rating) const { return rating < ceiling_; }
    /// Ignores a deduction that changes nothing.
    void add(Deduction deduction);
    /// Easiest first, and each result of a technique once.
    std::vector<Deduction> take();

private:
    Keep keep_;
    std::optional<Technique> only_;
    Rating ceiling_;
    std::vector<Deduction> deductions_;
};

/// Each finder gets the rating of its easiest case, and adds to it for harder ones.
namespace finders {

struct Task {
    const Candidates& candidates;
    Harvest& harvest;
    Rating rating;
    int size; ///< Of the pattern, for the finders of a family.
};

void hiddenSingles(const Task& task);
void nakedSingles(const Task& task);
void pointing(const Task& task);
void claiming(const Task& task);
void directPointing(const Task& task);
void directClaiming(const Task& task);

void nakedSubsets(const Task& task);
void hiddenSubsets(const Task& task);
void directHiddenSubsets(const Task& task);

void fish(const Task& task);
void finnedFish(const Task& task);

void turbotFish(const Task& task);
void xChains(const Task& task);

void wings(const Task& task);
void wWings(const Task& task);
void alsWings(const Task& task);
void alsXz(const Task& task);

void uniqueRectangles(const Task& task);
void bugPlusOne(const Task& task);

void xyChains(const Task& task);
void alternatingChains(const Task& task);
void nishio(const Task& task);
void forcingChains(const Task& task);
void dynamicForcingChains(const Task& task);

} // namespace finders
} // namespace lowbit
