#include "ui/edit/edit_mode.h"

#include "core/game/other_board.h"
#include "core/generate/generator.h"
#include "ui/edit/edit_panel.h"
#include "ui/parts/undo_offer.h"
#include "ui/verdict/verdict_scene.h"

namespace lowbit {

EditMode::EditMode(Document& document, BoardCursor& cursor, Diagnoser& diagnoser,
                   Commands& commands, Notifier& notifier, QWidget* startCard, QObject* parent)
    : Mode(cursor, parent), document_(&document), diagnoser_(&diagnoser), commands_(&commands),
      notifier_(&notifier), solutions_(document), regions_(document) {
    registerTypingCommands();
    registerSolutionCommands();
    registerRedundancyCommands();
    registerRegionCommands();
    auto* panel = new EditPanel(document, commands.action(CommandId::DrawRegions), startCard,
                                makeVerdictCard());
    panel_ = panel;
    connect(panel, &EditPanel::typed, this, &Mode::typed);

    connect(diagnoser_, &Diagnoser::changed, this, &EditMode::updateCommands);
    connect(diagnoser_, &Diagnoser::changed, this, &Mode::sceneChanged);
    connect(&solutions_, &Solutions::changed, this, &EditMode::updateCommands);
    connect(&solutions_, &Solutions::changed, this, &Mode::sceneChanged);
    connect(this, &Mode::activeChanged, this, &EditMode::showClues);
    connect(document_, &Document::cluesChanged, this, &EditMode::showClues);
    connect(document_, &Document::cluesChanged, this, [this] {
        minimising_.cancel();
        notifier_->withdraw(tr("Removing clues…"));
    });
    connect(document_, &Document::sourceChanged, this, &EditMode::showClues);
    connect(document_, &Document::puzzleChanged, this, &EditMode::moveCursorToChange);
    connect(document_, &Document::puzzleChanged, this, &Mode::sceneChanged);
    connect(&cursor, &BoardCursor::moved, this, [this](Cell cell) {
        typing_.cursorMovedTo(cell);
        regions_.cursorMovedTo(cell);
    });
}

void EditMode::registerTypingCommands() {
    commands_->on(CommandId::ShiftRowRight, [this] { handle({Input::Kind::ShiftRowRight}); });
    commands_->on(CommandId::ShiftRowLeft, [this] { handle({Input::Kind::ShiftRowLeft}); });
    commands_->on(CommandId::ClearBoard, [this] { clearBoard(); });

    const auto finishTyping = [this] { diagnoser_->setStillTyping(false); };
    commands_->on(CommandId::CheckClues, [this] { diagnoser_->checkNow(); });
    labelled(commands_->on(CommandId::StopCheckingClues, [this] { diagnoser_->stop(); }),
             tr("Stop"));
    connect(document_, &Document::currentChanged, this, finishTyping);
    connect(document_, &Document::sourceChanged, this, finishTyping);
    connect(this, &Mode::activeChanged, this, finishTyping);
    connect(&solutions_, &Solutions::changed, this, [this, finishTyping] {
        if (solutions_.page() || solutions_.tally().running)
            finishTyping();
    });
}

void EditMode::clearBoard() {
    const Puzzle empty = document_->puzzle().cleared();
    if (document_->puzzle() == empty)
        return;
    document_->edit(empty, tr("Clear Board"));
    cursor().moveTo({});
    offerUndo(*notifier_, document_->undoStack(), tr("Cleared the board."));
}

void EditMode::removeRedundantClues() {
    const Grid clues = document_->clues();
    const auto finish = [this, clues](const Grid& fewer) {
        const int before = clues.filled().size();
        const int after = fewer.filled().size();
        setClues(fewer, tr("Remove Redundant Clues"));
        offerUndo(
            *notifier_, document_->undoStack(),
            tr("Removed %1 of the %2 clues. The other %3 are all needed for the same solution.")
                .arg(before - after)
                .arg(before)
                .arg(after));
    };
    // Only a large board takes long enough to need a message.
    if (clues.board().size() > 9)
        notifier_->inform(tr("Removing clues…"),
                          {{tr("Cancel"), [this] { minimising_.cancel(); }}});
    minimising_.start([clues](const Cancelled& cancelled) { return minimised(clues, cancelled); },
                      finish);
}

void EditMode::registerRegionCommands() {
    QAction* draw = commands_->onToggle(CommandId::DrawRegions, [this](bool) {
        cursor().moveTo({});
        emit sceneChanged();
    });
    draw->setToolTip(tr("Switch between drawing the regions and typing the clues"));
    const auto follow = [this, draw] {
        const bool isJigsaw = document_->clues().board().rules() == Rules::Jigsaw;
        commands_->setEnabled(CommandId::DrawRegions, isJigsaw);
        draw->setChecked(isJigsaw && draw->isChecked());
    };
    connect(document_, &Document::cluesChanged, this, follow);
    // Someone who opens another puzzle expects the digit keys to type clues, unless its regions are
    // not finished.
    connect(document_, &Document::currentChanged, this, [this, draw] {
        draw->setChecked(!document_->clues().board().regionFaults().empty());
        emit sceneChanged();
    });
    follow();
}

void EditMode::registerSolutionCommands() {
    const auto showNext = [this] {
        const auto& page = solutions_.page();
        solutions_.show(page ? page->number + 1 : 1);
    };
    const auto showPrevious = [this] {
        const auto& page = solutions_.page();
        solutions_.show(page ? page->number - 1 : 1);
    };
    commands_->on(CommandId::Solve, [this] { solutions_.show(1); });
    labelled(commands_->on(CommandId::NextSolution, showNext), tr("Next"));
    labelled(commands_->on(CommandId::PreviousSolution, showPrevious), tr("Previous"));
    commands_->onToggle(CommandId::CountSolutions, [this](bool) {
        if (solutions_.tally().running)
            solutions_.stopCounting();
        else
            solutions_.startCounting();
    });
    labelled(commands_->onToggle(CommandId::ShowUndecided, [this](bool) { emit sceneChanged(); }),
             tr("Undecided"));
}

void EditMode::registerRedundancyCommands() {
    commands_->onToggle(CommandId::ShowRedundant, [this](bool) { emit sceneChanged(); })
        ->setToolTip(tr("Mark each clue that could go and leave one solution"));
    commands_->on(CommandId::RemoveRedundant, [this] { removeRedundantClues(); })
        ->setToolTip(tr("Remove clues until every one is needed"));
}

VerdictCard* EditMode::makeVerdictCard() {
    auto* card = new VerdictCard(*document_, *diagnoser_, solutions_);
    // The Count button comes last, so that its changing text does not move the other buttons.
    card->addButtons(Verdict::Multiple,
                     commands_->actions({CommandId::PreviousSolution, CommandId::NextSolution,
                                         CommandId::ShowUndecided, CommandId::CountSolutions}));
    card->addButtons(Verdict::Unique,
                     commands_->actions({CommandId::PlayWithHints, CommandId::TypeAndCheck,
                                         CommandId::WatchSolver}));
    card->addButtons(Verdict::Unique,
                     commands_->actions({CommandId::ShowRedundant, CommandId::RemoveRedundant}));
    card->addButtons(std::nullopt, {commands_->action(CommandId::CheckClues)});
    card->addProgress(commands_->action(CommandId::StopCheckingClues));
    connect(card, &VerdictCard::accepted, this, [this](const Grid& clues) {
        setClues(clues,
                 clues.board() == document_->clues().board() ? tr("Repair") : tr("Change Board"));
    });
    connect(card, &VerdictCard::previewed, this, [this](const std::optional<Grid>& clues) {
        preview_ = clues;
        emit sceneChanged();
    });
    return card;
}

void EditMode::updateCommands() {
    const auto& page = solutions_.page();
    const bool hasSeveral = diagnoser_->findings().verdict == Verdict::Multiple;
    const bool isCounting = solutions_.tally().running;
    labelled(commands_->action(CommandId::CountSolutions),
             isCounting ? tr("Stop Counting") : tr("Count"))
        ->setChecked(isCounting);
    commands_->setEnabled(CommandId::CountSolutions, hasSeveral);
    commands_->setEnabled(CommandId::ShowUndecided, hasSeveral);
    commands_->setEnabled(CommandId::NextSolution, hasSeveral && (!page || page->hasNext));
    commands_->setEnabled(CommandId::PreviousSolution, page && page->number > 1);

    commands_->setEnabled(CommandId::StopCheckingClues,
                          diagnoser_->state() == Diagnoser::State::Slow);
    const bool hasRedundant = !diagnoser_->findings().redundant.empty();
    commands_->setEnabled(CommandId::ShowRedundant, hasRedundant);
    commands_->setEnabled(CommandId::RemoveRedundant, hasRedundant);
}

void EditMode::showClues() {
    preview_.reset();
    solutions_.hide();
}

Scene EditMode::scene() const {
    const Diagnoser::Findings& findings = diagnoser_->findings();
    if (isDrawingRegions())
        return regions_.scene();
    if (preview_)
        return previewScene(document_->clues(), *preview_);
    Scene scene = cluesScene(document_->givens(), findings);
    if (const auto& page = solutions_.page())
        scene.overlay(page->grid, Ink::Entry);
    if (solutions_.page() || isChecked(CommandId::ShowUndecided))
        markUndecided(scene, findings.possible);
    for (const Cell cell : isChecked(CommandId::ShowRedundant) ? findings.redundant : CellSet{}) {
        scene.cells[cell].fill = Fill::Guess;
        scene.cells[cell].dashed = true;
    }
    scene.highlightAround(cursor().cell());
    scene.editable = scene.board.cellSet();
    return scene;
}

bool EditMode::isDrawingRegions() const {
    return isChecked(CommandId::DrawRegions) && document_->clues().board().rules() == Rules::Jigsaw;
}

void EditMode::drag(Cell from, Cell to) {
    if (isDrawingRegions())
        regions_.extend(from, to);
}

bool EditMode::handle(Input input) {
    if (isDrawingRegions()) {
        cursor().moveTo(regions_.type(cursor().cell(), input));
        return true;
    }
    const Typing::Result typed = typing_.type(document_->clues(), cursor().cell(), input);
    if (document_->givesNothing() || typed.reachedEnd)
        diagnoser_->setStillTyping(!typed.reachedEnd);
    setClues(typed.grid, tr("Typing"));
    cursor().moveTo(typed.cursor);
    return true;
}

void EditMode::setDigit(Cell cell, std::optional<Digit> digit) {
    setClues(document_->clues().with(cell, digit), tr("Typing"));
}

void EditMode::setClues(const Grid& clues, const QString& undoText) {
    if (clues.board() != document_->clues().board()) {
        document_->edit(onBoard(document_->puzzle(), clues.board()), undoText);
        return;
    }
    Position position = document_->position();
    for (const Cell cell : clues.board().cells())
        position.setClue(cell, clues[cell]);
    document_->edit(position, undoText);
}

/// When exactly one clue has changed, as after an undo, the cursor goes to that cell. The person
/// can then continue typing from there.
void EditMode::moveCursorToChange(const Puzzle& before) {
    CellSet changed;
    for (const Cell cell : document_->clues().board().cells())
        if (before.position.clues[cell] != document_->clues()[cell])
            changed.insert(cell);
    if (changed.size() == 1 && isActive())
        cursor().moveTo(changed.first());
}

} // namespace lowbit
