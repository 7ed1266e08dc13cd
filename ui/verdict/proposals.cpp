#include "ui/verdict/proposals.h"

#include "core/board/position.h"
#include "core/wording/diagnosis_text.h"

namespace lowbit {

std::vector<Proposal> proposalsFor(const Grid& clues, const Diagnosis& diagnosis) {
    std::vector<Proposal> proposals;
    for (const Repair& repair : diagnosis.repairs)
        proposals.push_back({DiagnosisText::describe(repair, clues), repair.puzzle});
    if (diagnosis.suggestion != Grid{} && clues != Grid{})
        proposals.push_back(
            {DiagnosisText::advice(diagnosis), Position{clues, diagnosis.suggestion}.digits()});
    return proposals;
}

} // namespace lowbit
