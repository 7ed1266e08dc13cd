#include "ui/play/game_clock.h"

#include "core/game/moves.h"
#include "ui/jobs/settings.h"

#include <QSettings>

namespace lowbit {
namespace {

constexpr auto shownKey = "play/showTimer";

} // namespace

GameClock::GameClock(Document& document, Mode& mode)
    : QObject(&mode), document_(&document), mode_(&mode),
      pause_(labelled(mode.command(tr("Pause &Timer"), {}, [this] { followGame(); }), tr("Pause"))),
      show_(makeToggle(this, tr("Show T&imer"), {},
                       [](bool shown) { storeSetting(shownKey, shown); })),
      restart_(mode.command(tr("&Restart"), {}, [this] {
          document_->recordTime(); // For an undo.
          document_->edit(Puzzle{Position::startOf(document_->givens()), document_->puzzle().title},
                          tr("Restart"));
          stopwatch_.set({});
      })) {
    pause_->setCheckable(true);
    show_->setChecked(QSettings().value(shownKey, true).toBool());
    const auto reset = [this] {
        const std::optional<ClockMemory::Game> game = gameOnBoard();
        stopwatch_.set(game ? memory_.recall(*game) : document_->puzzle().played);
        followGame();
    };
    connect(document_, &Document::currentChanged, this, reset);
    connect(document_, &Document::cluesChanged, this, reset);
    connect(document_, &Document::puzzleChanged, this, [this](Puzzle before) {
        before.played = document_->puzzle().played; // A save records that, and is no move.
        before == document_->puzzle() ? followGame() : resume();
    });
    connect(mode_, &Mode::activeChanged, this, &GameClock::followGame);
    connect(document_, &Document::statusChanged, this, [this] {
        timedGame_ = gameOnBoard();
        noteTime();
    });
    connect(&stopwatch_, &Stopwatch::ticked, this, &GameClock::noteTime);
}

std::optional<ClockMemory::Game> GameClock::gameOnBoard() const {
    return ClockMemory::Game::of(document_->contents(), document_->puzzle());
}

void GameClock::noteTime() {
    document_->setTimePlayed(stopwatch_.elapsed());
    // While the document changes, the stopwatch may still show the time of the game before.
    if (timedGame_ && timedGame_ == gameOnBoard())
        memory_.note(*timedGame_, stopwatch_.elapsed());
}

void GameClock::resume() {
    pause_->setChecked(false);
    followGame();
}

void GameClock::followGame() {
    const Puzzle& game = document_->puzzle();
    if (game.played > stopwatch_.elapsed()) // As after undoing a restart.
        stopwatch_.set(game.played);
    if (!mode_->isActive())
        pause_->setChecked(false);
    pause_->setIconText(isPaused() ? tr("Resume") : tr("Pause"));
    stopwatch_.setRunning(mode_->isActive() && !isPaused() && !isFinished(game.position) &&
                          (game.position.digits() != Grid{} || game.position.isSukaku()));
    emit changed();
}

} // namespace lowbit
