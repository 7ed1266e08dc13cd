// A "finder" is a function that looks for one technique (see finders.h). logic_solver.h explains
// why most finders get a rearranged copy of the board.

#include "core/logic/logic_solver.h"

#include "core/board/canonical.h"
#include "core/logic/digit_templates.h"
#include "core/logic/finders.h"
#include "core/logic/nested_chains.h"
#include "core/logic/shorten_proof.h"

namespace lowbit::classic {
namespace {

using Keep = DeductionCollector::Keep;

/// Deductions up to this rating lead to the same position in any order. So their finders do not
/// need the rearranged board.
constexpr Rating hardestBasic{38};

/// A finder, and the first technique in techniqueTable() that uses it.
struct Stage {
    const TechniqueRow* row;
    TechniqueRow::Finder finder;

    bool finds(Technique technique) const {
        return finder.findsTheSameAs(rowOf(technique).finder) ||
               finder.findsTheSameAs(rowOf(technique).harderFinder);
    }
};

/// Returns all finders, easiest first. A finder that several techniques share is listed once.
const std::vector<Stage>& stages() {
    static const std::vector<Stage> all = [] {
        std::vector<Stage> found;
        for (const TechniqueRow& row : techniqueTable())
            for (const TechniqueRow::Finder& finder : {row.finder, row.harderFinder})
                if (finder.find != nullptr && std::ranges::none_of(found, [&](const Stage& stage) {
                        return stage.finder.findsTheSameAs(finder);
                    }))
                    found.push_back({&row, finder});
        std::ranges::stable_sort(found, {}, [](const Stage& stage) { return stage.finder.rating; });
        return found;
    }();
    return all;
}

} // namespace

LogicSolver::LogicSolver(const Candidates& candidates, const LogicOptions& options, View view)
    : candidates_(candidates), options_(&options), placesAtLastFailure_(stages().size()) {
    if (view == View::AsGiven)
        arrangement_ = Arrangement{};
}

const Candidates& LogicSolver::arrangedCandidates() {
    if (!arrangement_)
        arrangement_ = canonicalArrangementOf(Grid::from(candidates_.clues()).value());
    if (!arrangedCandidates_)
        arrangedCandidates_ = candidates_.arranged(*arrangement_);
    return *arrangedCandidates_;
}

DigitSet LogicSolver::digitsWorthALook() {
    const Candidates& board = arrangedCandidates();
    for (const Digit digit : board.differenceFrom(placesAtLastTemplates_).second) {
        placesAtLastTemplates_[digit] = board.placesOf(digit);
        if (templatesCover(board.placesOf(digit)))
            notCoveredByTemplates_.erase(digit);
        else
            notCoveredByTemplates_.insert(digit);
    }
    return notCoveredByTemplates_;
}

Deduction LogicSolver::finished(Deduction deduction) const {
    assert(arrangement_);
    if (rowOf(deduction.technique).isNested()) {
        deduction.proof = shortenedProof(deduction.proof);
        deduction.cells = {deduction.proof.lines.back().claim.candidate.cell};
    }
    return arranged(std::move(deduction), arrangement_->inverse());
}

std::vector<Deduction> LogicSolver::findUnnested(Keep keep, std::optional<Technique> only,
                                                 Rating ceiling) {
    DeductionCollector collector(keep, only, std::min(ceiling, options_->ceiling));
    for (std::size_t index = 0; index < stages().size(); ++index) {
        const auto& [row, finder] = stages()[index];
        if (!collector.wants(finder.rating) || row->isNested())
            break;
        if (only ? !stages()[index].finds(*only)
                 : keep == Keep::Easiest && row->kind == TechniqueRow::Kind::NeverEasiest)
            continue;
        const Candidates& board =
            finder.rating <= hardestBasic ? candidates_ : arrangedCandidates();
        auto [cells, digits] = board.differenceFrom(placesAtLastFailure_[index]);
        if (row->isHardWithOneDigit())
            digits &= digitsWorthALook();
        finder.find({board, collector, *options_, row->technique, finder.rating, finder.size, cells,
                     digits});
        if (collector.empty() && !only && ceiling == noCeiling)
            placesAtLastFailure_[index] = board.places();
    }
    std::vector<Deduction> deductions = collector.take();
    for (Deduction& deduction : deductions)
        if (deduction.rating > hardestBasic)
            deduction = finished(std::move(deduction));
    return deductions;
}

std::vector<Deduction> LogicSolver::findNested(Keep keep, std::optional<Technique> only) {
    DeductionCollector collector(keep, only, options_->ceiling);
    for (const auto& [row, finder] : stages())
        if (row->isNested() && options_->useNestedChains && candidates_.isUnique() &&
            collector.empty() && collector.wants(finder.rating) && collector.wants(row->technique))
            finder.find({arrangedCandidates(), collector, *options_, row->technique, finder.rating,
                         finder.size});
    return options_->cancelled() ? std::vector<Deduction>{} : collector.take();
}

std::optional<Deduction> LogicSolver::easiest(std::optional<Technique> only) {
    if (std::vector<Deduction> deductions = findUnnested(Keep::Easiest, only, noCeiling);
        !deductions.empty())
        return std::move(deductions.front());
    if (std::vector<Deduction> deductions = findNested(Keep::Easiest, only); !deductions.empty())
        return finished(std::move(deductions.front()));
    return std::nullopt;
}

std::vector<Deduction> LogicSolver::all(std::optional<Technique> only, Rating ceiling) {
    std::vector<Deduction> deductions = findUnnested(Keep::All, only, ceiling);
    if (deductions.empty() && ceiling == noCeiling)
        for (Deduction& deduction : findNested(Keep::All, only))
            deductions.push_back(finished(std::move(deduction)));
    return deductions;
}

/// Returns the next deduction by a nested chain (see nested_chains.cpp). Looking for nested chains
/// is slow, but finds many deductions at once, and the unused deductions are saved. This function
/// first tries the saved deductions, and accepts any that is no harder than the hardest deduction
/// so far. Only if none is accepted does it look again.
std::optional<Deduction> LogicSolver::nextNested() {
    LogicOptions noHarder = *options_;
    noHarder.ceiling = hardest_ + 1;
    while (!spareNested_.empty()) {
        const Deduction spare = std::move(spareNested_.back());
        spareNested_.pop_back();
        if (std::optional<Deduction> deduction = provedAgain(spare, arrangedCandidates(), noHarder))
            return finished(std::move(*deduction));
    }
    spareNested_ = findNested(Keep::All, {});
    if (spareNested_.empty())
        return std::nullopt;
    std::ranges::reverse(spareNested_);
    return finished(spareNested_.back());
}

void LogicSolver::skipEasySingles() {
    const auto isEasy = [this](Rating rating) { return rating <= hardest_; };
    for (CellSet before;
         std::exchange(before, candidates_.emptyCells()) != candidates_.emptyCells();) {
        while (isEasy(rowOf(Technique::NakedSingle).lowestRating()) &&
               !candidates_.withCount(1).empty()) {
            const Cell cell = candidates_.withCount(1).first();
            candidates_.place({cell, candidates_.digitsIn(cell).lowest()});
        }
        for (const Unit unit : allUnits) {
            if (!isEasy(lowbit::finders::ratingOfHiddenSingleIn(unit)))
                continue;
            for (const Digit digit : candidates_.digitsWithOnePlaceIn(unit))
                if (const CellSet place = candidates_.placesOf(digit, unit); !place.empty())
                    candidates_.place({place.first(), digit});
        }
    }
    arrangedCandidates_.reset();
}

std::optional<Deduction> LogicSolver::advance() {
    std::vector<Deduction> unnested = findUnnested(Keep::Easiest, {}, noCeiling);
    std::optional<Deduction> deduction =
        unnested.empty() ? nextNested() : std::move(unnested.front());
    if (deduction) {
        candidates_.apply(*deduction);
        arrangedCandidates_.reset();
        hardest_ = std::max(hardest_, deduction->rating);
    }
    return deduction;
}

} // namespace lowbit::classic
