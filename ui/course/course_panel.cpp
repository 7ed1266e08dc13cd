#include "ui/course/course_panel.h"

#include "ui/parts/announcement.h"
#include "ui/theme/fonts.h"

#include <QDir>

namespace lowbit {

CoursePanel::CoursePanel(CourseState& state, const Actions& actions)
    : state_(&state), position_(makeLabel({}, Tone::Muted)), taskNote_(makeParagraph()),
      question_(new QuestionBox(state)), view_(new LessonView(state)) {
    lessons_->setAccessibleName(tr("Lesson"));
    lessons_->setFocusPolicy(Qt::TabFocus);
    lessons_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    lessons_->setFont(scaledFont(font(), 1.15, QFont::DemiBold));
    connect(lessons_, &QComboBox::activated, this,
            [this](int lesson) { state_->open(static_cast<std::size_t>(lesson)); });
    QHBoxLayout* header =
        makeRow({lessons_, position_, makeButton(actions.lessonFiles, ButtonRole::Link)});
    header->setStretch(0, 1);
    header->setSpacing(12);

    const auto buttonFor = [](QAction* action, ButtonRole role = ButtonRole::Plain) {
        QToolButton* button = makeButton(action, role);
        if (!action->isVisible())
            button->hide();
        return button;
    };
    QHBoxLayout* tasks = makeRow({});
    for (QAction* action : actions.tasks)
        tasks->addWidget(buttonFor(action));
    tasks->addStretch();
    taskNote_->setTextInteractionFlags(Qt::TextSelectableByMouse);
    textCard_->column()->addLayout(header);
    textCard_->column()->addLayout(paragraphs_);
    textCard_->column()->addWidget(question_);
    textCard_->column()->addLayout(tasks);
    textCard_->column()->addWidget(taskNote_);
    textCard_->column()->addStretch();

    QToolButton* proceed = buttonFor(actions.proceed, ButtonRole::Primary);
    proceed->setMinimumWidth(digitsWide(*this, 18)); // It must not move when its text changes.
    column_ = makeStack({textCard_, view_});
    column_->setSpacing(8);
    column_->addLayout(
        makeRow({buttonFor(actions.previousPage), nullptr, buttonFor(actions.showAnswer),
                 buttonFor(actions.skip), buttonFor(actions.stepBack), proceed}));
    setLayout(column_);
    connect(state_, &CourseState::changed, this, &CoursePanel::refresh);
}

/// Makes the text larger in a large window, so that it stays in proportion to the board.
void CoursePanel::resizeEvent(QResizeEvent* /*event*/) {
    refreshText();
}

void CoursePanel::refresh() {
    const LessonPlayer& player = state_->player();
    const LessonPage& page = player.page();
    refreshLessonList();
    position_->setText(
        tr("Page %1 of %2").arg(player.pageIndex() + 1).arg(player.lesson().pages.size()));
    refreshText();
    question_->refresh();
    view_->refresh();
    view_->setVisible(hasView());
    column_->setStretch(0, hasView() ? 0 : 1);

    const bool isAccepted =
        page.task == LessonPage::Task::PassJudge && state_->isFinished(state_->lessonIndex());
    taskNote_->setVisible(isAccepted ||
                          (page.task != LessonPage::Task::None && !state_->solverPath().isEmpty()));
    taskNote_->setText(
        isAccepted ? tr("✓ The judge has accepted your solver.")
                   : tr("Your file is %1").arg(QDir::toNativeSeparators(state_->solverPath())));
    setTone(taskNote_, isAccepted ? Tone::Success : Tone::Muted);

    QStringList spoken = page.paragraphs;
    if (page.question && player.stage() != LessonPlayer::Stage::SwitchingOff) {
        spoken << page.question->text;
        for (std::size_t number = 1; const Question::Choice& choice : page.question->choices)
            spoken << QString("%1: %2").arg(number++).arg(choice.text);
    }
    announce(*textCard_, spoken.join(u' ').remove(u'`'));
}

bool CoursePanel::hasView() const {
    const LessonPlayer& player = state_->player();
    return player.page().view != LessonPage::View::None || player.frameCount() > 1;
}

void CoursePanel::refreshLessonList() {
    QStringList names;
    for (std::size_t index = 0; const Lesson& lesson : state_->lessons()) {
        names << QString("%1. %2%3")
                     .arg(index + 1)
                     .arg(lesson.title, state_->isFinished(index) ? "  ✓" : "");
        ++index;
    }
    lessons_->clear();
    lessons_->addItems(names);
    lessons_->setCurrentIndex(static_cast<int>(state_->lessonIndex()));
}

void CoursePanel::refreshText() {
    if (!state_->isLoaded())
        return;
    const QStringList& paragraphs = state_->player().page().paragraphs;
    const qreal em = fontInfo().pixelSize();
    // The window's height is used, because a text that grows would make the panel itself higher.
    const qreal room = std::min(width() / (50 * em), window()->height() / (54 * em));
    const qreal scale = 1.08 * std::clamp(hasView() ? room : 1.2 * room, 1.0, 1.4);
    question_->setTextScale(scale);
    while (labels_.size() < paragraphs.size())
        paragraphs_->addWidget(labels_.emplace_back(makeParagraph({}, Tone::Plain)));
    for (qsizetype index = 0; index < labels_.size(); ++index) {
        labels_[index]->setFont(scaledFont(font(), scale));
        setTextWithCode(*labels_[index], paragraphs.value(index));
        labels_[index]->setVisible(index < paragraphs.size());
    }
}

} // namespace lowbit
