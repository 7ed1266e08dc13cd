#include "ui/play/coach_card.h"

#include "ui/play/coach_words.h"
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
                button->setMinimumWidth(digitsWide(*this, 14));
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
    const CoachWords said =
        finishedIn_.isEmpty() ? CoachWords::of(*coach_) : CoachWords::solvedIn(finishedIn_);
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

} // namespace lowbit
