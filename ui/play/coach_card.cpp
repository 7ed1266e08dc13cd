#include "ui/play/coach_card.h"

#include "ui/parts/text_area.h"
#include "ui/play/coach_words.h"
#include "ui/wording/deduction_text.h"
#include "ui/wording/logic_text.h"

namespace lowbit {

CoachCard::CoachCard(Coach& coach, const Actions& actions)
    : coach_(&coach), heading_(makeHeading()), text_(makeParagraph({}, Tone::Plain)),
      stepButtons_{makeButton(actions.apply, ButtonRole::Primary), makeButton(actions.learn)},
      listButtons_{makeButton(actions.previous), makeButton(actions.next)},
      steps_(new OfferList(tr("Steps"))) {
    QHBoxLayout* questions = makeRow({});
    for (QAction* action : actions.questions)
        questions->addWidget(
            makeButton(action, questions->count() == 0 ? ButtonRole::Primary : ButtonRole::Plain));
    // The first one's words change, and must not shift its neighbours.
    questions->itemAt(0)->widget()->setMinimumWidth(digitsWide(*this, 13));
    questions->addStretch();
    QToolButton* search = makeButton(actions.search);
    connect(actions.search, &QAction::enabledChanged, search, &QWidget::setVisible);

    column()->addLayout(questions);
    column()->addSpacing(6);
    column()->addWidget(new TextArea({heading_, text_}, 280, 2));
    column()->addLayout(makeRow(
        {stepButtons_[0], stepButtons_[1], search, nullptr, listButtons_[0], listButtons_[1]}));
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
    for (QWidget* button : stepButtons_)
        button->setVisible(coach_->step() != nullptr);
    for (QWidget* button : listButtons_)
        button->setVisible(!lines.isEmpty());
    steps_->setOffers(lines);
    steps_->setEnabled(!lines.isEmpty());
    if (const auto chosen = coach_->chosen(); chosen && !lines.isEmpty())
        steps_->setCurrentRow(static_cast<int>(*chosen));
}

} // namespace lowbit
