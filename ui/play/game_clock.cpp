#include "ui/play/game_clock.h"

#include "core/game/moves.h"
#include "ui/jobs/settings.h"

#include <QEvent>
#include <QSettings>

namespace lowbit {
namespace {

constexpr auto shownKey = "play/showTimer";
constexpr std::chrono::milliseconds tickInterval(250);

} // namespace

GameClock::GameClock(Document& document, Mode& mode, Commands& commands)
    : QObject(&mode), document_(&document), mode_(&mode),
      pause_(commands.onToggle(CommandId::PauseTimer, [this](bool) { startOrStop(); })) {
    commands.onToggle(CommandId::ShowTimer, [](bool shown) { storeSetting(shownKey, shown); })
        ->setChecked(QSettings().value(shownKey, true).toBool());

    const auto timeAnotherGame = [this] {
        const std::optional<ClockMemory::Game> game = gameOnBoard();
        setTime(game ? memory_.recall(*game) : document_->puzzle().played);
        startOrStop();
    };
    connect(document_, &Document::currentChanged, this, timeAnotherGame);
    connect(document_, &Document::cluesChanged, this, timeAnotherGame);
    connect(document_, &Document::puzzleChanged, this, [this](Puzzle before) {
        // If the player makes a move, a paused clock starts again. Saving also changes the puzzle,
        // but only its recorded time. So the time is left out of this comparison.
        before.played = document_->puzzle().played;
        if (before == document_->puzzle())
            startOrStop();
        else
            resume();
    });
    connect(document_, &Document::statusChanged, this, [this] {
        timedGame_ = gameOnBoard();
        rememberTime();
    });
    connect(document_, &Document::timePlayedChanged, this, &GameClock::rememberTime);
    connect(document_, &Document::timePlayedChanged, this, &GameClock::ticked);
    connect(mode_, &Mode::activeChanged, this, &GameClock::startOrStop);
    connect(&ticks_, &QTimer::timeout, this, &GameClock::tick);
}

QString GameClock::text() const {
    const std::chrono::hh_mm_ss time(document_->timePlayed());
    const auto twoDigits = [](auto part) {
        return QString::number(part.count()).rightJustified(2, u'0');
    };
    if (time.hours().count() == 0)
        return QString::number(time.minutes().count()) + ':' + twoDigits(time.seconds());
    return QString::number(time.hours().count()) + ':' + twoDigits(time.minutes()) + ':' +
           twoDigits(time.seconds());
}

bool GameClock::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::WindowBlocked || event->type() == QEvent::WindowUnblocked) {
        isBehindDialog_ = event->type() == QEvent::WindowBlocked;
        startOrStop();
    }
    return false;
}

void GameClock::resume() {
    pause_->setChecked(false);
    startOrStop();
}

void GameClock::startOrStop() {
    const Puzzle& game = document_->puzzle();
    if (game.played > document_->timePlayed()) // This happens when a restart is undone.
        setTime(game.played);
    if (!mode_->isActive())
        pause_->setChecked(false);
    pause_->setIconText(isPaused() ? tr("Resume") : tr("Pause"));

    const bool shouldRun = mode_->isActive() && !isPaused() && !isBehindDialog_ &&
                           !isFinished(game.position) &&
                           (!game.position.digits().isEmpty() || game.position.isSukaku());
    if (shouldRun && !isRunning()) {
        sinceTick_.start();
        ticks_.start(tickInterval);
    } else if (!shouldRun && isRunning()) {
        ticks_.stop();
        tick();
    }
    emit changed();
}

/// Measures the time since the last tick and adds it to the playing time. A fixed amount would be
/// wrong, because the timer can fire late when the window is busy.
void GameClock::tick() {
    partOfSecond_ += std::chrono::milliseconds(sinceTick_.restart());
    const auto wholeSeconds = std::chrono::floor<std::chrono::seconds>(partOfSecond_);
    partOfSecond_ -= wholeSeconds;
    document_->setTimePlayed(document_->timePlayed() + wholeSeconds);
}

void GameClock::setTime(std::chrono::seconds time) {
    partOfSecond_ = {};
    sinceTick_.start();
    document_->setTimePlayed(time);
}

std::optional<ClockMemory::Game> GameClock::gameOnBoard() const {
    return ClockMemory::Game::of(document_->contents(), document_->puzzle());
}

void GameClock::rememberTime() {
    // While the document switches to another game, its time may still be the previous game's time.
    // So the time is noted only if the timed game is the game on the board.
    if (timedGame_ && timedGame_ == gameOnBoard())
        memory_.note(*timedGame_, document_->timePlayed());
}

} // namespace lowbit
