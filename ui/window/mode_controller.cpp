#include "ui/window/mode_controller.h"

#include "core/engine/engine.h"
#include "core/game/moves.h"
#include "core/wording/board_text.h"

#include <QActionGroup>
#include <QDeadlineTimer>
#include <QPointer>

namespace lowbit {
namespace {

/// The commands that choose the modes, in the order of the ModeId enumerators.
constexpr std::array modeCommands{CommandId::EditMode, CommandId::PlayMode, CommandId::WatchMode,
                                  CommandId::SolverMode, CommandId::CourseMode};

/// Returns false only if the puzzle is known to have no solution. The window is blocked while this
/// function runs, so the engine gets only 15 milliseconds. If that is not enough, the result is
/// true.
bool mayHaveSolution(const Givens& puzzle) {
    const QDeadlineTimer deadline(std::chrono::milliseconds(15));
    const Answer answer =
        answerOf(puzzle, {.limit = 1, .cancelled = [&deadline] { return deadline.hasExpired(); }});
    return answer.count > 0 || deadline.hasExpired();
}

} // namespace

ModeController::ModeController(const Document& document, BoardModel& model, BoardView& view,
                               Modes modes, Commands& commands, Notifier& notifier, QObject* parent)
    : QObject(parent), document_(&document), model_(&model), view_(&view), modes_(modes),
      commands_(&commands), notifier_(&notifier) {
    connect(commands_, &Commands::modeNeeded, this, &ModeController::request);
    auto* buttons = new QActionGroup(this);
    for (const CommandId id : modeCommands)
        buttons->addAction(commands.action(id))->setCheckable(true);
    connectBoard();
    connectDocument();
    goHome();
}

Mode& ModeController::mode(ModeId id) const {
    return *std::array{modes_.edit, modes_.play, modes_.watch, modes_.solver, modes_.course}.at(
        static_cast<std::size_t>(id));
}

void ModeController::connectBoard() {
    for (Mode* each : {modes_.edit, modes_.play, modes_.watch, modes_.solver, modes_.course}) {
        connect(each, &Mode::typed, this, &ModeController::dispatch);
        connect(each, &Mode::sceneChanged, this, [this, each] {
            if (each->isActive())
                showScene();
        });
    }
    connect(view_, &BoardView::typed, this, &ModeController::dispatch);
    connect(view_, &BoardView::otherSymbolTyped, this, [this](const QString& symbol) {
        notifier_->informBriefly(
            tr("%1 was not typed, because this board uses %2. File > New Board has other boards.")
                .arg(symbol, BoardText::range(model_->scene().board)));
    });
    connect(view_, &BoardView::cellClicked, this,
            [this](Cell cell, Digit candidate) { mode(active_).click(cell, candidate); });
    connect(view_, &BoardView::cellDoubleClicked, this,
            [this](Cell cell, Digit candidate) { mode(active_).doubleClick(cell, candidate); });
    connect(view_, &BoardView::dragged, this,
            [this](Cell from, Cell to) { mode(active_).drag(from, to); });
    connect(model_, &BoardModel::digitSet, this, [this](Cell cell, std::optional<Digit> digit) {
        goHome();
        mode(active_).setDigit(cell, digit);
    });
    connect(&model_->cursor(), &BoardCursor::moved, this, &ModeController::showScene);
}

void ModeController::connectDocument() {
    // request() may have asked whether to show the solution of an unfinished game. Remove that
    // question when the user makes a move or goes to another puzzle.
    connect(document_, &Document::puzzleChanged, this, &ModeController::withdrawQuestion);
    connect(document_, &Document::currentChanged, this, &ModeController::withdrawQuestion);
    // The user may change the clues in Edit mode while Play is the home mode (the mode that Esc
    // returns to). If the puzzle then has no progress, there is no game to return to, so Edit
    // becomes the home mode.
    connect(document_, &Document::cluesChanged, this, [this] {
        const bool sameRecord =
            record_ == std::pair(document_->id(), document_->contents().current);
        if (active_ == ModeId::Edit && sameRecord && !document_->puzzle().isInProgress())
            home_ = ModeId::Edit;
    });
    connect(document_, &Document::currentChanged, this, [this] {
        record_ = {document_->id(), document_->contents().current};
        protectGame();
    });
    connect(document_, &Document::puzzleChanged, this, [this](const Puzzle& before) {
        if (!before.isInProgress())
            protectGame();
    });
}

void ModeController::request(ModeRule rule, const Continuation& then) {
    const auto proceed = [this, rule, then] {
        withdrawQuestion();
        switchTo(rule);
        if (then)
            then();
    };
    if (!wouldSpoilGame(rule)) {
        proceed();
        return;
    }
    // Qt has already marked the clicked button as checked. Move the mark back to the active mode.
    checkModeButton();
    question_ = std::array{tr("The solution would give your game away."),
                           tr("The steps to the end would give your game away."),
                           tr("The search would give digits of your game away.")}
                    .at(static_cast<std::size_t>(rule.mode));
    notifier_->inform(question_, {{tr("Sh&ow It"), proceed}});
}

bool ModeController::wouldSpoilGame(ModeRule rule) const {
    const bool givesAnswerAway =
        (rule.mode == ModeId::Watch && !modes_.watch->showsOtherPuzzle()) ||
        rule.kind == ModeRule::Kind::ShowsSolution;
    const bool isShownAlready = rule.mode == active_ && mode(active_).givesAnswerAway();
    const bool isPlaying = home_ == ModeId::Play || document_->puzzle().isInProgress();
    return givesAnswerAway && !isShownAlready && isPlaying && !isFinished(document_->position()) &&
           mayHaveSolution(document_->givens());
}

void ModeController::goHome() {
    withdrawQuestion();
    show(home_);
}

void ModeController::switchTo(ModeRule rule) {
    const bool isChosen = rule.kind == ModeRule::Kind::Chooses;
    if (rule.mode == ModeId::Play || (rule.mode == ModeId::Edit && isChosen))
        home_ = rule.mode;
    // show() moves the keyboard focus to the board. That is not wanted for a command that only
    // needs the mode which is already active.
    if (isChosen || rule.mode != active_)
        show(rule.mode);
}

void ModeController::startOnPuzzle() {
    model_->cursor().moveTo({});
    model_->cursor().selectCells({Cell()});
    request(chooses(document_->puzzle().isInProgress() ? ModeId::Play : ModeId::Edit));
}

/// Makes Play the home mode (the mode that the user works in) when a game in progress comes onto
/// the board, from the list or by the Undo command. Otherwise the next typed digit would change a
/// clue of that game, or Watch mode would show its solution.
void ModeController::protectGame() {
    if (!document_->puzzle().isInProgress())
        return;
    home_ = ModeId::Play;
    if (active_ != ModeId::Play) {
        // goHome() moves the keyboard focus to the board. Put the focus back, so that the arrow
        // keys keep moving through the list of puzzles.
        const QPointer focus = view_->window()->focusWidget();
        goHome();
        if (focus && focus->isVisible())
            focus->setFocus();
    }
}

void ModeController::show(ModeId id) {
    view_->setFocus();
    if (mode(id).isActive())
        return;
    mode(std::exchange(active_, id)).setActive(false);
    view_->setSelectsMany(id == ModeId::Play);
    commands_->setMode(id);
    mode(id).setActive(true);
    showScene();
    checkModeButton();
    notifier_->clearNotice();
}

void ModeController::showScene() {
    model_->setScene(mode(active_).scene());
    emit sceneShown(mode(active_).showsOtherPuzzle());
}

void ModeController::checkModeButton() {
    commands_->action(modeCommands.at(static_cast<std::size_t>(active_)))->setChecked(true);
}

void ModeController::dispatch(Input input) {
    const bool visitingEdit = active_ == ModeId::Edit && home_ != active_;
    if (!visitingEdit && mode(active_).handle(input))
        return;
    goHome();
    // The key was read for the board that was shown before, which may have had more digits.
    if (document_->clues().board().digits().contains(input.digit))
        mode(active_).handle(input);
}

} // namespace lowbit
