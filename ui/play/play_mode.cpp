#include "ui/play/play_mode.h"

#include "ui/play/hint_scene.h"
#include "ui/play/pad_card.h"
#include "ui/play/proof_card.h"
#include "ui/play/proof_scene.h"

namespace lowbit {

PlayMode::PlayMode(Document& document, BoardModel& board, QObject* parent)
    : Mode(parent), document_(&document), clock_(document, *this), tools_(document, board, *this),
      toolActions_(document, board, tools_, *this, panel_), coach_(document),
      coachActions_(coach_, board, *this), walk_(coach_), proofActions_(coach_, walk_, *this) {
    auto* padCard = new PadCard(clock_, pad_, tools_, toolActions_);
    auto* proofCard = new ProofCard(walk_, proofActions_, coachActions_.apply);
    QVBoxLayout* cards = makeStack({padCard, card_, proofCard});
    cards->setStretchFactor(card_, 1);
    panel_->setLayout(cards);

    connect(&walk_, &ProofWalk::openChanged, this, [=, this](bool open) {
        if (!open) // Together, the cards would be too tall for the window.
            proofCard->setShown(false);
        padCard->setVisible(!open);
        card_->setVisible(!open);
        if (open)
            proofCard->setShown(true);
    });
    connect(&walk_, &ProofWalk::changed, this, &Mode::sceneChanged);
    connect(&proofActions_, &ProofActions::copied, this, &PlayMode::noticed);

    connect(&clock_, &GameClock::changed, this, &PlayMode::followGame);
    connect(&tools_, &PlayTools::changed, this, &PlayMode::followGame);
    connect(&tools_, &PlayTools::typingEnded, this, [this] { coach_.ask(Coach::Question::Check); });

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
    return coachActions_.commonest() +
           QList{makeSubmenu(panel_, tr("&Steps"), coachActions_.aboutSteps()),
                 makeSubmenu(panel_, tr("&Proofs"), proofActions_.all()), makeSeparator(this)} +
           toolActions_.menus +
           QList{makeSeparator(this),
                 makeSubmenu(panel_, tr("&Timer"), {clock_.pauseAction(), clock_.showAction()}),
                 clock_.restartAction(), coachActions_.another};
}

Position PlayMode::positionOfStep() const {
    const Position position = coach_.positionOfStep();
    return tools_.hasAutomaticMarks() ? withAllMarks(position) : position;
}

Scene PlayMode::scene() const {
    if (clock_.isPaused())
        return {};
    if (walk_.isOpen())
        return proofScene(positionOfStep(), walk_.proof(), walk_.line());
    const Deduction* step = coach_.step();
    if (step != nullptr && coach_.reveal() == Coach::Reveal::Everything)
        return deductionScene(positionOfStep(), *step);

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
        (walk_.isOpen() ? proofActions_.next : coachActions_.apply)->trigger();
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
    if (walk_.isOpen()) {
        walk_.setOpen(false);
        return;
    }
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
