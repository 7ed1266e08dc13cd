#include "ui/play/coach_card.h"

#include "ui/parts/announcement.h"
#include "ui/parts/text_area.h"

namespace lowbit {

CoachCard::CoachCard(Coach& coach, const Commands& commands)
    : coach_(&coach), heading_(makeHeading()), text_(makeParagraph({}, Tone::Plain)),
      apply_(makeButton(commands.action(CommandId::ApplyStep), ButtonRole::Primary)),
      learn_(makeButton(commands.action(CommandId::ExplainTechnique))),
      listButtons_{makeButton(commands.action(CommandId::PreviousStep)),
                   makeButton(commands.action(CommandId::NextStep))},
      steps_(new StepList) {
    QToolButton* hint = makeButton(commands.action(CommandId::Hint), ButtonRole::Primary);
    // The button's text changes, and that must not move the buttons beside it.
    hint->setMinimumWidth(digitsWide(*this, 13));
    QHBoxLayout* questions = makeRow({hint});
    for (QAction* action :
         commands.actions({CommandId::Check, CommandId::AllSteps, CommandId::WholePath}))
        questions->addWidget(makeButton(action));
    questions->addStretch();
    progress_->setTextVisible(false);
    progress_->setAccessibleName(tr("Progress of the search"));
    const auto shownWhileEnabled = [&commands](CommandId id) {
        QAction* action = commands.action(id);
        QToolButton* button = makeButton(action);
        button->hide();
        connect(action, &QAction::enabledChanged, button, &QWidget::setVisible);
        return button;
    };

    column()->addLayout(questions);
    column()->addSpacing(6);
    column()->addWidget(new TextArea({heading_, text_}, 280, 2));
    column()->addLayout(makeRow({apply_, shownWhileEnabled(CommandId::WalkProof), learn_, progress_,
                                 shownWhileEnabled(CommandId::WatchWhenStuck),
                                 shownWhileEnabled(CommandId::PractiseAnother), nullptr,
                                 shownWhileEnabled(CommandId::StopLookingForStep), listButtons_[0],
                                 listButtons_[1]}));
    column()->addWidget(steps_, 1);
    steps_->setContextMenuPolicy(Qt::ActionsContextMenu);
    steps_->addActions(
        commands.actions({CommandId::WalkProof, CommandId::CopyStep, CommandId::CopyPath}));

    connect(coach_, &Coach::changed, this, &CoachCard::refresh);
    connect(coach_, &Coach::progressed, this, [this] {
        progress_->setValue(coach_->progress().value_or(Coach::Progress{}).percent);
    });
    connect(steps_, &StepList::chosen, coach_, &Coach::choose);
    refresh();
}

void CoachCard::chooseNeighbour(Direction direction) {
    if (const auto step = steps_->neighbourOf(coach_->chosen().value_or(0), direction))
        coach_->choose(step);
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
