#include "ui/play/play_mode.h"

#include "ui/play/hint_scene.h"
#include "ui/play/pad_card.h"

namespace lowbit {

PlayMode::PlayMode(Document& document, BoardModel& board, QObject* parent)
    : Mode(parent), document_(&document), clock_(document, *this), tools_(document, board, *this),
      toolActions_(document, board, tools_, *this, panel_), coach_(document),
      coachActions_(coach_, board, *this) {
    panel_->setLayout(makeStack({new PadCard(clock_, pad_, tools_, toolActions_), card_}));

    connect(&clock_, &GameClock::changed, this, &PlayMode::followGame);
    connect(&tools_, &PlayTools::changed, this, &PlayMode::followGame);
    connect(&tools_, &PlayTools::typingEnded, this, [this] { coach_.ask(Coach::Question::Check); });
    connect(&coach_, &Coach::changed, this, &Mode::sceneChanged);
    connect(&coach_, &Coach::changed, this, [this] { toolActions_.makeRoom(coach_.hasList()); });
    connect(this, &Mode::selectionChanged, this, &Mode::sceneChanged);
    connect(pad_, &DigitPad::typed, this, &Mode::typed);
    connect(&coachActions_, &CoachActions::asked, &clock_, &GameClock::resume);
    connect(&coachActions_, &CoachActions::searchWanted, this, &PlayMode::searchWanted);
    connect(&coachActions_, &CoachActions::manualWanted, this, &PlayMode::manualWanted);
    connect(&coachActions_, &CoachActions::practiceWanted, this, &PlayMode::practiceWanted);
    clock_.resume();
}

QList<QAction*> PlayMode::actions() {
    return coachActions_.all() + QList{makeSeparator(this)} + toolActions_.menus +
           QList{makeSeparator(this), clock_.pauseAction(), clock_.showAction(),
                 clock_.restartAction()};
}

Scene PlayMode::scene() const {
    if (clock_.isPaused())
        return {};
    const Deduction* step = coach_.step();
    if (step != nullptr && coach_.reveal() == Coach::Reveal::Everything)
        return deductionScene(tools_.hasAutomaticMarks() ? withAllMarks(coach_.positionOfStep())
                                                         : coach_.positionOfStep(),
                              *step);

    const Position& position = document_->position();
    Scene scene = tools_.scene();
    if (const auto& advice = coach_.advice())
        markMistakes(scene, advice->review);
    scene.awaitsInput = !isFinished(position);
    if (isFinished(position))
        scene.fill(position.entries.filled(), Fill::Success);
    else if (step != nullptr)
        scene.fill(whereToLook(*step).cells(), Fill::Guess);
    else if (!selection().hasSeveral() && !tools_.litDigit() && !tools_.lightsPairs())
        scene.highlightAround(cursor());
    return scene;
}

bool PlayMode::handle(Input input) {
    if (clock_.isPaused())
        clock_.resume();
    else if (input.kind == Input::Kind::NextRow && tools_.pen() != Pen::ReadingOrder)
        coachActions_.apply->trigger();
    else
        tools_.handle(input);
    return true;
}

void PlayMode::click(Cell cell, Digit candidate) {
    if (!clock_.isPaused())
        tools_.click({cell, candidate});
}

void PlayMode::doubleClick(Cell cell, Digit candidate) {
    if (tools_.pen() == Pen::Link || tools_.pen() == Pen::CandidateColour)
        click(cell, candidate); // Two candidates of one cell, in quick succession.
    else if (!clock_.isPaused())
        tools_.selectAlike(cell, candidate);
}

void PlayMode::tidyBoard() {
    coach_.dismiss();
    tools_.putAway();
}

void PlayMode::practise(const Practice& practice) {
    const Pen pen = practice.placesDigit ? Pen::Entry : Pen::CentreMark;
    if (tools_.pen() != pen)
        tools_.togglePen(pen);
    coach_.practise(practice);
}

void PlayMode::followGame() {
    const Grid digits = document_->position().digits();
    coach_.setAutomaticMarks(tools_.hasAutomaticMarks());
    if (tools_.pen() == Pen::ReadingOrder)
        card_->sayInstead(CoachWords::typing());
    else if (isFinished(document_->position()))
        card_->sayInstead(CoachWords::solvedIn(clock_.stopwatch().text()));
    else
        card_->sayInstead(std::nullopt);
    PerDigit<int> remaining;
    for (const Digit digit : DigitSet::all())
        remaining[digit] = 9 - digits.cellsWith(digit).size();
    pad_->showRemaining(remaining);
    emit sceneChanged();
}

} // namespace lowbit
