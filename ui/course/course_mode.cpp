#include "ui/course/course_mode.h"

#include "core/wording/board_text.h"
#include "ui/course/lesson_scene.h"
#include "ui/parts/announcement.h"

namespace lowbit {

CourseMode::CourseMode(BoardCursor& cursor, Exporter& exporter, Commands& commands,
                       Notifier& notifier, QWidget* window, QObject* parent)
    : Mode(cursor, parent), files_(state_, exporter, notifier, window),
      actions_(makeActions(commands)) {
    commands.on(CommandId::SaveLesson, [this] { files_.saveLesson(); });
    commands.on(CommandId::OpenLesson, [this] { files_.openLesson(); });
    commands.redirect(CommandId::RunOrPause, ModeId::Course, [this] { step(Direction::Forward); });
    commands.redirect(CommandId::StepForward, ModeId::Course, [this] { step(Direction::Forward); });
    commands.redirect(CommandId::StepBack, ModeId::Course, [this] { step(Direction::Backward); });
    connect(&state_, &CourseState::changed, this, &CourseMode::updateActions);
    connect(&state_, &CourseState::changed, this, &Mode::sceneChanged);
    connect(&state_, &CourseState::changed, this, &CourseMode::moveCursorToMark);
    // The lessons are read only now, so that they do not slow the start of the program.
    connect(this, &Mode::activeChanged, &state_, &CourseState::load);
}

CoursePanel::Actions CourseMode::makeActions(Commands& commands) {
    const auto action = [this](const QString& text, const Continuation& run) {
        return makeAction(this, text, {}, run);
    };
    return {.lessonFiles = labelled(commands.action(CommandId::LessonFileMenu), tr("Files…")),
            .tasks = {action(tr("Save the Python Starter…"),
                             [this] { files_.saveStarter(Language::Python); }),
                      action(tr("Save the C++ Starter…"),
                             [this] { files_.saveStarter(Language::Cpp); })},
            .previousPage = action(tr("Back"), [this] { state_.turnPage(Direction::Backward); }),
            .showAnswer =
                action(tr("Show the Answer"),
                       [this] { state_.apply([](LessonPlayer& player) { player.showAnswer(); }); }),
            .stepBack = action(tr("Step Back"), [this] { step(Direction::Backward); }),
            .skip = action(tr("Skip"), [this] { state_.turnPage(Direction::Forward); }),
            .proceed = action(tr("Next"), [this] { proceed(); })};
}

Scene CourseMode::scene() const {
    return state_.isLoaded() ? lessonScene(state_.player()) : Scene();
}

/// A page that asks for a cell starts with the cursor on the cell that its text speaks of.
void CourseMode::moveCursorToMark() {
    const LessonPlayer& player = state_.player();
    if (const std::optional<Cell> marked = player.page().marked;
        marked && isActive() && !player.lastAnswer() && scene().awaitsInput)
        cursor().moveTo(*marked);
}

bool CourseMode::awaitsJudge() const {
    return state_.player().page().task == LessonPage::Task::PassJudge &&
           !state_.isFinished(state_.lessonIndex());
}

/// Returns the text of the main button, or an empty text if that button has nothing to do.
QString CourseMode::proceedText() const {
    const LessonPlayer& player = state_.player();
    if (const Question* question = player.openQuestion())
        return question->form() == Question::Form::Choice ? QString() : tr("Check");
    if (player.stage() == LessonPlayer::Stage::SwitchingOff)
        return tr("Switch It Off");
    if (player.stage() == LessonPlayer::Stage::Watching)
        return tr("Step");
    if (awaitsJudge())
        return tr("Judge My Solver");
    return !player.isLastPage()     ? tr("Next")
           : state_.hasNextLesson() ? tr("Next Lesson")
                                    : tr("Leave the Course");
}

void CourseMode::updateActions() {
    const LessonPlayer& player = state_.player();
    for (QAction* save : std::as_const(actions_.tasks))
        save->setVisible(player.page().task == LessonPage::Task::SaveStarter);
    const bool canTurn = !player.isLastPage() || state_.hasNextLesson();
    actions_.previousPage->setEnabled(player.pageIndex() > 0 || state_.hasPreviousLesson());
    actions_.showAnswer->setVisible(player.openQuestion() != nullptr && player.feedback());
    actions_.stepBack->setVisible(player.frameCount() > 1 &&
                                  player.stage() >= LessonPlayer::Stage::Watching);
    actions_.stepBack->setEnabled(player.canStep(Direction::Backward));
    actions_.skip->setVisible(canTurn &&
                              (player.stage() == LessonPlayer::Stage::Watching || awaitsJudge()));
    const QString text = proceedText();
    actions_.proceed->setEnabled(!text.isEmpty());
    labelled(actions_.proceed, text.isEmpty() ? tr("Next") : text)
        ->setToolTip(tr("Space or Enter"));
}

void CourseMode::proceed() {
    const LessonPlayer& player = state_.player();
    if (const Question* question = player.openQuestion()) {
        if (question->form() == Question::Form::Cell)
            answer(cursor().cell());
        else if (question->form() != Question::Form::Choice)
            answer(player.chosenDigits());
    } else if (const auto line = player.page().switchedOff;
               line && player.stage() == LessonPlayer::Stage::SwitchingOff) {
        state_.apply([line](LessonPlayer& changed) { changed.switchOff(*line); });
    } else if (player.stage() == LessonPlayer::Stage::Watching) {
        step(Direction::Forward);
    } else if (awaitsJudge()) {
        emit judgeWanted(state_.solverPath());
    } else if (player.isLastPage() && !state_.hasNextLesson()) {
        emit finished();
    } else {
        state_.turnPage(Direction::Forward);
    }
}

void CourseMode::step(Direction direction) {
    state_.apply([direction](LessonPlayer& player) { player.step(direction); });
}

void CourseMode::answer(const LearnerAnswer& given) {
    state_.apply([&given](LessonPlayer& player) { player.answer(given); });
}

void CourseMode::typeDigit(Digit digit) {
    const Question* question = state_.player().openQuestion();
    if (question == nullptr || question->form() == Question::Form::Cell)
        return;
    if (question->form() != Question::Form::Choice) {
        state_.apply([digit](LessonPlayer& player) { player.toggle(digit); });
        const LessonPlayer& player = state_.player();
        const QString chosen =
            BoardText::listOf(player.chosenDigits(), player.page().puzzle.board());
        announceAgain(*panel_, tr("Chosen: %1").arg(chosen.isEmpty() ? tr("none") : chosen));
    } else if (digit.index() < question->choices.size()) {
        answer(digit.index());
    }
}

bool CourseMode::handle(Input input) {
    if (input.kind == Input::Kind::Digit)
        typeDigit(input.digit);
    else if (input.kind == Input::Kind::Space || input.kind == Input::Kind::NextRow)
        proceed();
    else if (input.kind == Input::Kind::Backspace && state_.player().canStep(Direction::Backward))
        step(Direction::Backward);
    else if (input.kind == Input::Kind::Backspace)
        state_.turnPage(Direction::Backward);
    return true;
}

void CourseMode::click(Cell cell, Digit /*candidate*/) {
    if (const Question* question = state_.player().openQuestion();
        question != nullptr && question->form() == Question::Form::Cell)
        answer(cell);
}

} // namespace lowbit
