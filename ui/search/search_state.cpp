#include "ui/search/search_state.h"

#include "ui/charts/search_scene.h"

namespace lowbit {

SearchState::SearchState(QObject* parent) : QObject(parent) {
    connect(&options_, &SearchOptions::strategyChanged, this, &SearchState::followStrategy);
    connect(&options_, &SearchOptions::changed, this, &SearchState::followOptions);
    connect(&playback_, &PlaybackController::frameChanged, this, &SearchState::forgetInspection);
    openDebuggerWhenNeeded();
}

/// Opens the debugger as soon as something happens that only the debugger can show.
void SearchState::openDebuggerWhenNeeded() {
    const auto openIf = [this](const auto* sender, auto signal, auto isNeeded) {
        connect(sender, signal, this, [this, isNeeded] {
            if (isNeeded())
                options_.openDebugger();
        });
    };
    openIf(&playback_, &PlaybackController::byLineChanged, [this] { return playback_.byLine(); });
    openIf(&playback_, &PlaybackController::breakpointsChanged,
           [this] { return playback_.breakpoints() != Breakpoints{}; });
    openIf(&playback_, &PlaybackController::playingChanged,
           [this] { return playback_.note() == PlaybackController::Note::Breakpoint; });
    openIf(&steering_, &Exercise::changed, [this] { return steering_.isOn(); });
    openIf(&predicting_, &Exercise::changed, [this] { return predicting_.isOn(); });
    openIf(&options_, &SearchOptions::strategyChanged, [this] { return options_.showsLog(); });
}

void SearchState::closeDebugger() {
    steering_.setOn(false);
    predicting_.setOn(false);
    playback_.setByLine(false);
    options_.inspectCall(std::nullopt);
    options_.inspectCell(std::nullopt);
    options_.closeDebugger();
}

Exercise* SearchState::exercise() {
    return steering_.isOn()     ? static_cast<Exercise*>(&steering_)
           : predicting_.isOn() ? &predicting_
                                : nullptr;
}

void SearchState::setPuzzle(const Givens& puzzle) {
    if (std::exchange(puzzle_, puzzle) != puzzle)
        closeReplay();
    restart();
}

void SearchState::restart() {
    if (active_)
        playback_.load(start());
    else
        playback_.unload();
}

Search SearchState::start() const {
    return options_.showsLog() && replay_ ? Search(puzzle_.clues, replay_->loggedSearch)
                                          : Search(puzzle_, options_.strategy());
}

void SearchState::setReplay(const Replay& replay) {
    playback_.pause();
    replay_ = replay;
    emit replayChanged();
    options_.showLog(replay.strategyMatch.nearest);
}

void SearchState::closeReplay() {
    if (options_.showsLog())
        options_.setStrategy(Strategy::Mrv);
    if (std::exchange(replay_, std::nullopt))
        emit replayChanged();
}

void SearchState::goToFinding() {
    if (replay_)
        playback_.goTo(replay_->finding.shownAt());
}

void SearchState::setActive(bool active) {
    active_ = active;
    playback_.setSuspended(!active);
    if (active && !playback_.isLoaded())
        restart();
    followOptions();
}

void SearchState::followStrategy() {
    const bool wasPlaying = playback_.playing().has_value();
    playback_.unload();
    if (options_.showsLog()) { // A solver's log has no code, and its steps cannot be changed.
        steering_.setOn(false);
        predicting_.setOn(false);
        playback_.setByLine(false);
        playback_.setBreakpoints({});
    }
    followOptions();
    restart();
    if (options_.showsLog())
        goToFinding();
    else if (wasPlaying)
        playback_.play(Direction::Forward);
}

void SearchState::followOptions() {
    playback_.setRivals(options_.rivals());
    trials_.setRunning(active_ && options_.view() == SearchView::Chart);
}

/// Clears the selected call and cell when another step or line is shown.
void SearchState::forgetInspection() {
    const std::optional<Frame>& frame = playback_.frame();
    const std::pair now(frame ? frame->step : endlessSteps, playback_.line().phase);
    if (std::exchange(inspectedAt_, now) != now) {
        options_.inspectCall(std::nullopt);
        options_.inspectCell(std::nullopt);
    }
}

void SearchState::togglePlaying() {
    if (playback_.playing())
        playback_.pause();
    else
        playback_.play(Direction::Forward);
}

void SearchState::watch(RecordIndex record, Strategy strategy) {
    emit recordWanted(record);
    options_.setStrategy(strategy);
    options_.setView(SearchView::Tree);
}

Scene SearchState::scene() const {
    const std::optional<Frame>& frame = playback_.frame();
    if (!frame)
        return Scene::of(Position::startOf(puzzle_));
    const Moment& moment = frame->primary.moment;
    if (options_.view() == SearchView::Effort)
        return effortScene(moment);

    Scene scene = lineScene(moment, playback_.line());
    if (!playback_.hidesNext())
        markDoomed(scene, moment.search());
    if (options_.showsLog() && replay_ && moment.number() == replay_->finding.shownAt())
        markFinding(scene, replay_->finding);
    if (const auto call = options_.inspectedCall(); call && *call < moment.search().depth()) {
        CellLook& look = scene.cells[moment.search().path()[*call].last().cell];
        look.fill = Fill::Accent;
        look.outlined = true;
    }
    for (const Cell cell : playback_.breakpoints().cells)
        scene.cells[cell].breakpoint = true;
    scene.awaitsInput = steering_.isOn() || predicting_.isOn() || options_.inspectedCell();
    return scene;
}

} // namespace lowbit
