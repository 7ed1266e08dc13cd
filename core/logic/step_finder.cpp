#include "core/logic/step_finder.h"

#include "core/board/canonical.h"
#include "core/logic/finders.h"
#include "core/logic/nested_chains.h"
#include "core/logic/tighten.h"

namespace lowbit {
namespace {

using Keep = DeductionCollector::Keep;

constexpr Rating hardestBasic{38};

struct Stage {
    const TechniqueRow* row;
    TechniqueRow::Search search;

    bool finds(Technique technique) const {
        return search.findsTheSameAs(rowOf(technique).search) ||
               search.findsTheSameAs(rowOf(technique).harderSearch);
    }
};

/// The table's searches, easiest first, and each once.
const std::vector<Stage>& stages() {
    static const std::vector<Stage> all = [] {
        std::vector<Stage> found;
        for (const TechniqueRow& row : techniqueTable())
            for (const TechniqueRow::Search& search : {row.search, row.harderSearch})
                if (search.finder != nullptr &&
                    std::ranges::none_of(found, [&](const Stage& stage) {
                        return stage.search.findsTheSameAs(search);
                    }))
                    found.push_back({&row, search});
        std::ranges::stable_sort(found, {}, [](const Stage& stage) { return stage.search.rating; });
        return found;
    }();
    return all;
}

} // namespace

StepFinder::StepFinder(const Candidates& candidates, const LogicOptions& options, View view)
    : candidates_(candidates), options_(&options), fruitless_(stages().size()) {
    if (view == View::AsGiven)
        arrangement_ = Arrangement{};
}

const Candidates& StepFinder::viewed() {
    if (!arrangement_)
        arrangement_ = canonicalArrangementOf(candidates_.clues());
    if (!viewed_)
        viewed_ = candidates_.arranged(*arrangement_);
    return *viewed_;
}

Deduction StepFinder::fromView(Deduction step) const {
    if (rowOf(step.technique).isNested()) {
        step.proof = tightened(step.proof);
        step.cells = {step.proof.lines.back().claim.candidate.cell};
    }
    return arranged(std::move(step), arrangement_.value_or(Arrangement{}).inverse());
}

std::vector<Deduction> StepFinder::findPlain(Keep keep, std::optional<Technique> only,
                                             Rating ceiling) {
    DeductionCollector collector(keep, only, std::min(ceiling, options_->ceiling));
    for (std::size_t index = 0; index < stages().size(); ++index) {
        const auto& [row, search] = stages()[index];
        if (!collector.wants(search.rating) || row->isNested())
            break;
        if (only && !stages()[index].finds(*only))
            continue;
        const Candidates& board = search.rating <= hardestBasic ? candidates_ : viewed();
        const auto [cells, digits] = board.differenceFrom(fruitless_[index]);
        search.finder({board, collector, *options_, row->technique, search.rating, search.size,
                       cells, digits});
        if (collector.empty() && !only && ceiling == noCeiling)
            fruitless_[index] = board.places();
    }
    std::vector<Deduction> steps = collector.take();
    for (Deduction& step : steps)
        if (step.rating > hardestBasic)
            step = fromView(std::move(step));
    return steps;
}

std::vector<Deduction> StepFinder::findNested(Keep keep, std::optional<Technique> only) {
    DeductionCollector collector(keep, only, options_->ceiling);
    for (const auto& [row, search] : stages())
        if (row->isNested() && options_->nests && candidates_.isUnique() && collector.empty() &&
            collector.wants(search.rating) && only.value_or(row->technique) == row->technique)
            search.finder(
                {viewed(), collector, *options_, row->technique, search.rating, search.size});
    return options_->cancelled() ? std::vector<Deduction>{} : collector.take();
}

std::optional<Deduction> StepFinder::easiest(std::optional<Technique> only) {
    if (std::vector<Deduction> steps = findPlain(Keep::Easiest, only, noCeiling); !steps.empty())
        return std::move(steps.front());
    if (std::vector<Deduction> steps = findNested(Keep::Easiest, only); !steps.empty())
        return fromView(std::move(steps.front()));
    return std::nullopt;
}

std::vector<Deduction> StepFinder::all(std::optional<Technique> only, Rating ceiling) {
    std::vector<Deduction> steps = findPlain(Keep::All, only, ceiling);
    if (steps.empty() && ceiling == noCeiling)
        for (Deduction& step : findNested(Keep::All, only))
            steps.push_back(fromView(std::move(step)));
    return steps;
}

/// A search for nested chains is slow, and finds many steps. Those that are no harder than the path
/// is already are used up before the next search.
std::optional<Deduction> StepFinder::nextNested() {
    LogicOptions noHarder = *options_;
    noHarder.ceiling = hardest_ + 1;
    while (!leads_.empty()) {
        const Deduction lead = std::move(leads_.back());
        leads_.pop_back();
        if (std::optional<Deduction> step = provedAgain(lead, viewed(), noHarder))
            return fromView(std::move(*step));
    }
    leads_ = findNested(Keep::All, {});
    if (leads_.empty())
        return std::nullopt;
    std::ranges::reverse(leads_);
    return fromView(leads_.back());
}

std::optional<Deduction> StepFinder::advance() {
    std::vector<Deduction> plain = findPlain(Keep::Easiest, {}, noCeiling);
    std::optional<Deduction> step = plain.empty() ? nextNested() : std::move(plain.front());
    if (step) {
        candidates_.apply(*step);
        viewed_.reset();
        hardest_ = std::max(hardest_, step->rating);
    }
    return step;
}

} // namespace lowbit
