#include "ui/play/coach_words.h"

#include "ui/wording/deduction_text.h"
#include "ui/wording/logic_text.h"

namespace lowbit {

CoachWords CoachWords::solvedIn(const QString& time) {
    return {tr("✓ Solved in %1").arg(time),
            tr("Well done. Puzzle > New Puzzle makes another at any level."), Tone::Success};
}

CoachWords CoachWords::of(const Coach& coach) {
    const auto& advice = coach.advice();
    if (!advice)
        return {tr("Stuck?"), tr("A hint comes in three stages: where to look, which technique, "
                                 "and then the whole step on the board.")};
    if (!advice->review.isSound())
        return {advice->review.puzzleIsBroken() ? tr("The puzzle is at fault")
                                                : tr("There is a mistake"),
                LogicText::describe(advice->review), Tone::Danger};
    if (const Deduction* step = coach.step())
        return ofStep(coach, *step, *advice);
    if (coach.isStuck())
        return {tr("Logic runs out here"), stuckText(advice->review), Tone::Warning};
    return {tr("✓ No mistakes"),
            advice->review.verdict == Verdict::Unique
                ? tr("Every entry is right, and no true digit is missing from the marks.")
                : tr("The entries fit a solution, but this puzzle has several."),
            Tone::Success};
}

CoachWords CoachWords::ofStep(const Coach& coach, const Deduction& step,
                              const Coach::Advice& advice) {
    const QString name = LogicText::name(step.technique);
    if (coach.reveal() == Coach::Reveal::Place)
        return {tr("Where to look"), DeductionText::nudge(step)};
    if (coach.reveal() == Coach::Reveal::Technique)
        return {name, DeductionText::nudge(step)};

    CoachWords words{name, DeductionText::explain(step)};
    const std::size_t number = coach.chosen().value_or(0) + 1;
    if (advice.question == Coach::Question::Path)
        words.heading = tr("Step %1 of %2: %3").arg(number).arg(advice.steps.size()).arg(name);
    if (advice.question == Coach::Question::AllSteps)
        words.heading = tr("Option %1 of %2: %3").arg(number).arg(advice.steps.size()).arg(name);
    if (coach.isStuck() && number == advice.steps.size())
        words.text.prepend(tr("After this step, logic runs out.") + ' ' + stuckText(advice.review) +
                           '\n');
    return words;
}

QString CoachWords::stuckText(const Review& review) {
    return review.narrowed
               ? tr("None of Lowbit's techniques applies, and a guess is not a hint. The search "
                    "can finish it by trial and error.")
               : tr("The puzzle has several solutions, so nothing decides the remaining cells.");
}

} // namespace lowbit
