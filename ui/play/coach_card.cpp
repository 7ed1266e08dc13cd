#include "ui/play/coach_card.h"

#include "ui/parts/announcement.h"
#include "ui/parts/text_area.h"

namespace lowbit {

CoachCard::CoachCard(Coach& coach, const CoachActions& actions, const ProofActions& proof)
    : coach_(&coach), heading_(makeHeading()), text_(makeParagraph({}, Tone::Plain)),
      apply_(makeButton(actions.apply, ButtonRole::Primary)), learn_(makeButton(actions.learn)),
      listButtons_{makeButton(actions.previous), makeButton(actions.next)}, steps_(new StepList) {
    QHBoxLayout* questions = makeRow({});
    for (QAction* action : actions.questions)
        questions->addWidget(
            makeButton(action, questions->count() == 0 ? ButtonRole::Primary : ButtonRole::Plain));
    // The first one's words change, and must not shift its neighbours.
    questions->itemAt(0)->widget()->setMinimumWidth(digitsWide(*this, 13));
    questions->addStretch();
    progress_->setTextVisible(false);
    progress_->setAccessibleName(tr("Progress of the search"));
    const auto shownWhileEnabled = [](QAction* action) {
        QToolButton* button = makeButton(action);
        button->hide();
        connect(action, &QAction::enabledChanged, button, &QWidget::setVisible);
        return button;
    };

    column()->addLayout(questions);
    column()->addSpacing(6);
    column()->addWidget(new TextArea({heading_, text_}, 280, 2));
    column()->addLayout(
        makeRow({apply_, shownWhileEnabled(proof.open), learn_, progress_,
                 shownWhileEnabled(actions.search), shownWhileEnabled(actions.another), nullptr,
                 shownWhileEnabled(actions.cancel), listButtons_[0], listButtons_[1]}));
    column()->addWidget(steps_, 1);
    steps_->setContextMenuPolicy(Qt::ActionsContextMenu);
    steps_->addActions({proof.open, proof.copyStep, proof.copyPath});

    connect(coach_, &Coach::changed, this, &CoachCard::refresh);
    connect(coach_, &Coach::progressed, this, [this] {
        progress_->setValue(coach_->progress().value_or(Coach::Progress{}).percent);
    });
    connect(steps_, &StepList::chosen, coach_, &Coach::choose);
    connect(&actions, &CoachActions::neighbourWanted, this, [this](bool after) {
        if (const auto step = steps_->neighbourOf(coach_->chosen().value_or(0), after))
            coach_->choose(step);
    });
    refresh();
}

void CoachCard::sayInstead(const std::optional<CoachWords>& words) {
    instead_ = words;
    refresh();
}

void CoachCard::refresh() {
    const CoachWords said = instead_ && (instead_->tone == Tone::Success || !coach_->advice())
                                ? *instead_
                                : CoachWords::of(*coach_);

    heading_->setText(said.heading);
    setTone(heading_, said.tone);
    text_->setText(said.text);

    announce(*this, said.heading + ". " + said.text);
    progress_->setVisible(coach_->progress().has_value());

    const auto& advice = coach_->advice();
    const bool isList = coach_->hasList();
    apply_->setVisible(coach_->step() != nullptr);
    learn_->setVisible(coach_->step() != nullptr || coach_->practice());
    for (QWidget* button : std::as_const(listButtons_))
        button->setVisible(isList);
    if (advice && isList) {
        steps_->setSteps(advice->steps, advice->question == Coach::Question::AllSteps);
        if (const auto chosen = coach_->chosen())
            steps_->setChosen(*chosen);
    } else {
        steps_->setSteps({}, false);
    }
}

} // namespace lowbit
