#include "ui/verdict/proposals.h"

#include "core/board/position.h"
#include "core/wording/diagnosis_text.h"

namespace lowbit {

std::vector<Proposal> proposalsFor(const Grid& clues, const Diagnosis& diagnosis,
                                   std::optional<Rules> otherRules) {
    std::vector<Proposal> proposals;
    if (otherRules)
        proposals.push_back({DiagnosisText::describe(*otherRules),
                             clues.on(Board::of(clues.board().size(), *otherRules)
                                          .value()
                                          .withSymbols(clues.board().symbols()))});
    for (const Repair& repair : diagnosis.repairs)
        proposals.push_back({DiagnosisText::describe(repair, clues), repair.puzzle});
    if (!diagnosis.suggestion.isEmpty() && !clues.isEmpty())
        proposals.push_back(
            {DiagnosisText::advice(diagnosis), Position{clues, diagnosis.suggestion}.digits()});
    return proposals;
}

} // namespace lowbit
