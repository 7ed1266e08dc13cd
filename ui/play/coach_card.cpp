#include "ui/play/coach_card.h"

#include "ui/wording/deduction_text.h"
#include "ui/wording/logic_text.h"

namespace lowbit {

CoachCard::CoachCard(Coach& coach, const QList<QAction*>& questions,
                     const QList<QAction*>& followUps)
    : coach_(&coach), heading_(makeHeading()), text_(makeParagraph({}, Tone::Plain)),
      steps_(new OfferList(tr("Steps"))) {
    const auto addButtons = [this](const QList<QAction*>& actions, bool hideWhenDisabled) {
        QHBoxLayout* row = makeRow({});
        for (QAction* action : actions) {
            QToolButton* button = makeButton(action, action == actions.first() ? ButtonRole::Primary
                                                                               : ButtonRole::Plain);
            row->addWidget(button);
            if (action == actions.first()) // Its words change, and must not shift its neighbours.
                button->setMinimumWidth(15 * fontMetrics().horizontalAdvance(u'0'));
            if (hideWhenDisabled)
                connect(action, &QAction::enabledChanged, button, &QWidget::setVisible);
        }
        row->addStretch();
        column()->addLayout(row);
    };
    addButtons(questions, false);
    column()->addSpacing(6);
    column()->addWidget(heading_);
    column()->addWidget(text_);
    text_->setMinimumHeight(4 * fontMetrics().lineSpacing()); // So that the list below stays put.
    addButtons(followUps, true);
    column()->addWidget(steps_, 1);

    connect(coach_, &Coach::changed, this, &CoachCard::refresh);
    connect(steps_, &OfferList::taken, coach_, &Coach::choose);
    connect(steps_, &OfferList::currentRowChanged, coach_,
            [this](int row) { coach_->choose(static_cast<std::size_t>(row)); });
    refresh();
}

void CoachCard::celebrate(const QString& time) {
    finishedIn_ = time;
    refresh();
}

void CoachCard::refresh() {
    const Words said = words();
    heading_->setText(said.heading);
    setTone(heading_, said.tone);
    text_->setText(said.text);

    QStringList lines;
    if (const auto& advice = coach_->advice();
        advice && advice->question >= Coach::Question::AllSteps)
        for (const Deduction& step : advice->steps)
            lines << tr("%1: %2").arg(LogicText::name(step.technique),
                                      DeductionText::outcome(step));
    steps_->setOffers(lines);
    steps_->setEnabled(!lines.isEmpty());
    if (const auto chosen = coach_->chosen(); chosen && !lines.isEmpty())
        steps_->setCurrentRow(static_cast<int>(*chosen));
}

CoachCard::Words CoachCard::words() const {
    const auto& advice = coach_->advice();
    if (!finishedIn_.isEmpty())
        return {tr("✓ Solved in %1").arg(finishedIn_),
                tr("Well done. Puzzle > New Puzzle makes another at any level."), Tone::Success};
    if (!advice)
        return {tr("Stuck?"), tr("A hint comes in three stages: where to look, which technique, "
                                 "and then the whole step on the board.")};
    if (!advice->review.isSound())
        return {advice->review.puzzleIsBroken() ? tr("The puzzle is at fault")
                                                : tr("There is a mistake"),
                LogicText::describe(advice->review), Tone::Danger};
    if (const Deduction* step = coach_->step())
        return stepWords(*step, *advice);
    if (coach_->isStuck())
        return {tr("Logic runs out here"), stuckText(advice->review), Tone::Warning};
    return {tr("✓ No mistakes"),
            advice->review.verdict == Verdict::Unique
                ? tr("Every entry is right, and no true digit is missing from the marks.")
                : tr("The entries fit a solution, but this puzzle has several."),
            Tone::Success};
}

CoachCard::Words CoachCard::stepWords(const Deduction& step, const Coach::Advice& advice) const {
    const QString name = LogicText::name(step.technique);
    if (coach_->reveal() == Coach::Reveal::Place)
        return {tr("Where to look"), DeductionText::nudge(step)};
    if (coach_->reveal() == Coach::Reveal::Technique)
        return {name, DeductionText::nudge(step)};

    Words words{name, DeductionText::explain(step)};
    const std::size_t number = coach_->chosen().value_or(0) + 1;
    if (advice.question == Coach::Question::Path)
        words.heading = tr("Step %1 of %2: %3").arg(number).arg(advice.steps.size()).arg(name);
    if (advice.question == Coach::Question::AllSteps)
        words.heading = tr("Option %1 of %2: %3").arg(number).arg(advice.steps.size()).arg(name);
    if (coach_->isStuck() && number == advice.steps.size())
        words.text += "\n\n" + tr("Logic runs out here") + tr(". ") + stuckText(advice.review);
    return words;
}

QString CoachCard::stuckText(const Review& review) {
    return review.narrowed
               ? tr("None of Lowbit's techniques applies, and a guess is not a hint. The search "
                    "can finish it by trial and error.")
               : tr("The puzzle has several solutions, so nothing decides the remaining cells.");
}

} // namespace lowbit
