#include "ui/play/play_mode.h"

#include "ui/play/hint_scene.h"
#include "ui/play/pad_card.h"
#include "ui/play/proof_card.h"
#include "ui/play/proof_scene.h"
#include "ui/play/tools_card.h"

namespace lowbit {

PlayMode::PlayMode(Document& document, BoardCursor& cursor, Commands& commands, Notifier& notifier,
                   QObject* parent)
    : Mode(cursor, parent), document_(&document), commands_(&commands),
      restart_(document, clock_, commands, notifier, this) {
    makePanel();
    connect(&walk_, &ProofWalk::changed, this, &Mode::sceneChanged);
    connect(&proofCommands_, &ProofCommands::copied, this, &PlayMode::copied);

    connect(&clock_, &GameClock::changed, this, &PlayMode::refresh);
    connect(&tools_, &PlayTools::changed, this, &PlayMode::refresh);
    connect(&tools_, &PlayTools::typingEnded, this, [this] { coach_.ask(Coach::Question::Check); });

    // The list of steps and the card of extra tools use the same space. Opening the list therefore
    // hides the tools, and opening the tools closes the list.
    connect(&coach_, &Coach::changed, this, [this] { toolCommands_.makeRoom(coach_.hasList()); });
    connect(commands.action(CommandId::MoreTools), &QAction::toggled, this, [this](bool shown) {
        if (shown && coach_.hasList())
            coach_.dismiss();
    });
    connect(&cursor, &BoardCursor::selectionChanged, this, &Mode::sceneChanged);
    connect(pad_, &DigitPad::typed, this, &Mode::typed);
    connect(&coachCommands_, &CoachCommands::asked, &clock_, &GameClock::resume);
    connect(&coachCommands_, &CoachCommands::neighbourWanted, card_, &CoachCard::chooseNeighbour);
    connect(&coachCommands_, &CoachCommands::manualWanted, this, &PlayMode::manualWanted);
    connect(&coachCommands_, &CoachCommands::practiceWanted, this, &PlayMode::practiceWanted);
    clock_.stopBehindDialogs(*panel_);
    clock_.resume();
}

/// Builds the column of cards beside the board. The card of extra tools comes last, so that no
/// other button moves when that card appears.
void PlayMode::makePanel() {
    auto* padCard = new PadCard(clock_, pad_, tools_, *commands_);
    auto* toolsCard = new ToolsCard(*commands_);
    auto* proofCard = new ProofCard(walk_, *commands_);
    QVBoxLayout* cards = makeStack({padCard, card_, toolsCard, proofCard});
    cards->setStretchFactor(card_, 1);
    panel_->setLayout(cards);

    const QAction* moreTools = commands_->action(CommandId::MoreTools);
    const auto showTools = [=, this] {
        toolsCard->setVisible(moreTools->isChecked() && !walk_.isOpen());
    };
    connect(moreTools, &QAction::toggled, toolsCard, showTools);
    showTools();
    connect(&walk_, &ProofWalk::openChanged, this, [=, this](bool open) {
        // Hide the old cards before showing the new cards. If all were visible at once, the window
        // would grow.
        if (!open)
            proofCard->setShown(false);
        padCard->setVisible(!open);
        card_->setVisible(!open);
        showTools();
        if (open)
            proofCard->setShown(true);
    });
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
    scene.editable = position.clues.blanks();
    scene.awaitsInput = !isFinished(position);
    if (isFinished(position))
        scene.fill(position.entries.filled(), Fill::Success);
    else if (step != nullptr)
        scene.fill(scene.board.cellsOf(whereToLook(*step, scene.board).unit), Fill::Guess);
    else if (!cursor().selectedCells().hasSeveral() && !tools_.highlightedDigit() &&
             !tools_.highlightsPairs())
        scene.highlightAround(cursor().cell());
    return scene;
}

bool PlayMode::handle(Input input) {
    if (clock_.isPaused())
        clock_.resume();
    else if (input.kind == Input::Kind::NextRow && tools_.pen() != Pen::ReadingOrder)
        commands_->action(walk_.isOpen() ? CommandId::NextProofLine : CommandId::ApplyStep)
            ->trigger();
    else
        tools_.handle(input);
    return true;
}

void PlayMode::setDigit(Cell cell, std::optional<Digit> digit) {
    tools_.makeMove(PlayTools::tr("Move"), [=](Puzzle& game) { setEntry(game, cell, digit); });
}

void PlayMode::click(Cell cell, Digit candidate) {
    if (!clock_.isPaused())
        tools_.click({cell, candidate});
}

void PlayMode::doubleClick(Cell cell, Digit candidate) {
    if (tools_.pen() == Pen::Link || tools_.isColouring())
        click(cell, candidate); // With these pens, a double click counts as two clicks.
    else if (!clock_.isPaused())
        tools_.selectAlike(cell, candidate);
}

void PlayMode::tidyBoard() {
    if (walk_.isOpen()) {
        walk_.setOpen(false);
        return;
    }
    coach_.dismiss();
    tools_.reset();
}

void PlayMode::practise(const Practice& practice) {
    const Pen pen = practice.placesDigit ? Pen::Entry : Pen::CentreMark;
    if (tools_.pen() != pen)
        tools_.togglePen(pen);
    coach_.practise(practice);
}

void PlayMode::refresh() {
    const Grid digits = document_->position().digits();
    coach_.setAutomaticMarks(tools_.hasAutomaticMarks());
    const bool wasPlayed = document_->timePlayed().count() > 0;
    if (tools_.pen() == Pen::ReadingOrder)
        card_->sayInstead(CoachWords::typing());
    else if (isFinished(document_->position()))
        card_->sayInstead(wasPlayed ? CoachWords::solvedIn(clock_.text())
                                    : CoachWords::alreadySolved());
    else
        card_->sayInstead(std::nullopt);
    PerDigit<int> remaining;
    for (const Digit digit : digits.board().digits())
        remaining[digit] = digits.board().size() - digits.cellsWith(digit).size();
    pad_->setBoard(digits.board());
    pad_->showRemaining(remaining);
    emit sceneChanged();
}

} // namespace lowbit
