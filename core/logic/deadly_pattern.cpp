#include "core/logic/deadly_pattern.h"

namespace lowbit::classic::finders {
namespace {

class Avoidance {
public:
    Avoidance(const Task& task, const DeadlyPattern& pattern)
        : task_(&task), candidates_(&task.candidates), pattern_(&pattern) {
        for (const Digit digit : allDigits)
            if (!pattern.extras.cells[digit].empty())
                extraDigits_.insert(digit);
    }

    void report() const {
        const CellSet roof = pattern_->roof;
        if (!roof.hasSeveral()) {
            add(UniquenessType::OneCell, roofCandidatesExcept({}));
            return;
        }
        if (!extraDigits_.hasSeveral())
            add(UniquenessType::OneExtraDigit, candidates_->among(commonPeers(roof), extraDigits_));
        for (const Unit unit : unitsOf(roof.first())) {
            if (!cellsOf(unit).containsAll(roof))
                continue;
            if (roof.size() == 2)
                reportLockedDigit(unit);
            if (extraDigits_.hasSeveral())
                reportSubsets(unit);
        }
    }

private:
    /// Returns the candidates of the roof that are not extras, and are not one of these digits.
    CandidateSet roofCandidatesExcept(DigitSet digits) const {
        CandidateSet found = candidates_->among(pattern_->roof, allDigits - digits);
        for (const Digit digit : extraDigits_)
            found.cells[digit] -= pattern_->extras.cells[digit];
        return found;
    }

    /// One roof cell holds an extra. If a digit of the pattern fits only in the two roof cells,
    /// the other roof cell holds that digit. So no other candidate of the roof can be true.
    void reportLockedDigit(Unit unit) const {
        for (const Digit digit : candidates_->digitsIn(pattern_->roof) - extraDigits_)
            if (candidates_->placesOf(digit, unit) == pattern_->roof)
                add(UniquenessType::LockedDigit, roofCandidatesExcept({digit}), unit);
    }

    /// The roof acts like one cell whose candidates are the extra digits. That cell may form a
    /// naked pair, triple or larger subset (see subsets.cpp) with other cells of the unit.
    void reportSubsets(Unit unit) const {
        const CellSet empty = candidates_->emptyCells() & cellsOf(unit);
        const CellSet others = empty - pattern_->roof;
        for (int size = extraDigits_.size(); size <= others.size(); ++size) {
            // A large naked subset is easier to see as the hidden subset of the other digits.
            const int tenths = std::max(std::min(size - 1, empty.size() - size - 2), 0);
            CellSet small;
            for (const Cell cell : others)
                if ((candidates_->digitsIn(cell) | extraDigits_).size() <= size)
                    small.insert(cell);
            forEachSubset(small, size - 1, [&](CellSet partners) {
                const DigitSet digits = candidates_->digitsIn(partners) | extraDigits_;
                if (digits.size() == size)
                    add(UniquenessType::Subset,
                        candidates_->among(commonPeers(pattern_->roof | partners), digits), unit,
                        partners, tenths);
            });
        }
    }

    void add(UniquenessType type, const CandidateSet& eliminations, std::optional<Unit> unit = {},
             CellSet partners = {}, int extraTenths = 0) const {
        if (eliminations.empty() || !task_->collector.wants(pattern_->rating + extraTenths))
            return;
        task_->collector.add({.technique = pattern_->techniques.at(static_cast<std::size_t>(type)),
                              .rating = pattern_->rating + extraTenths,
                              .eliminations = eliminations,
                              .digits = pattern_->digits,
                              .cells = pattern_->cells | partners,
                              .keyCells = pattern_->roof,
                              .bases = unit ? std::vector{*unit} : std::vector<Unit>{},
                              .uniquenessType = type});
    }

    const Task* task_;
    const Candidates* candidates_;
    const DeadlyPattern* pattern_;
    DigitSet extraDigits_;
};

} // namespace

void avoid(const Task& task, const DeadlyPattern& pattern) {
    if (!pattern.roof.empty() && task.collector.wants(pattern.rating))
        Avoidance(task, pattern).report();
}

} // namespace lowbit::classic::finders
