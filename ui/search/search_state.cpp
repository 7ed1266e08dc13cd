#include "ui/search/search_state.h"

#include "ui/charts/search_scene.h"

namespace lowbit {

SearchState::SearchState(QObject* parent) : QObject(parent) {
    connect(&options_, &SearchOptions::strategyChanged, this, &SearchState::followStrategy);
    connect(&options_, &SearchOptions::changed, this, &SearchState::followOptions);
    connect(&playback_, &PlaybackController::frameChanged, this, &SearchState::forgetInspection);
    // A breakpoint turns on stepping through the listing, but a user's own solver has no listing.
    connect(&playback_, &PlaybackController::byLineChanged, this, [this] {
        if (options_.showsLog())
            playback_.setByLine(false);
    });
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
    // Remove the breakpoints that a smaller board does not have.
    Breakpoints breakpoints = playback_.breakpoints();
    const Board board = this->puzzle().board();
    breakpoints.cells &= board.cellSet();
    if (breakpoints.depth > board.cellCount())
        breakpoints.depth.reset();
    if (breakpoints != playback_.breakpoints())
        playback_.setBreakpoints(breakpoints);
}

void SearchState::restart() {
    if (active_)
        playback_.load(start());
    else
        playback_.unload();
}

Search SearchState::start() const {
    return options_.showsLog() && replay_ ? Search(replay_->clues, replay_->loggedSearch)
                                          : Search(puzzle(), options_.strategy(), options_.goal());
}

void SearchState::open(const Replay& replay, const std::optional<SolverSteps>& steps) {
    playback_.pause();
    replay_ = replay;
    solverSteps_ = steps;
    emit replayChanged();
    options_.showLog(replay.strategyMatch.nearest);
}

void SearchState::closeReplay() {
    if (options_.showsLog())
        options_.setStrategy(Strategy::Mrv);
    if (std::exchange(replay_, std::nullopt))
        emit replayChanged();
    if (std::exchange(solverSteps_, std::nullopt)) {
        restart();
        emit solverStepsClosed();
    }
}

void SearchState::goToFinding() {
    const RecordedRun* run = stepper_.run();
    if (run != nullptr && run->blame)
        playback_.goTo(std::min(run->blame->step, run->playableSteps()));
    else if (replay_)
        playback_.goTo(replay_->finding.shownAt());
    stepper_.forgetMoves();
}

void SearchState::beginReplay() {
    if (const RecordedRun* run = stepper_.run(); run != nullptr && !run->hasMistake()) {
        playback_.goTo(0);
        playback_.play(Direction::Forward);
    } else {
        goToFinding();
    }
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
    stepper_.setRun(options_.showsLog() && solverSteps_ ? solverSteps_->run : nullptr);
    if (options_.showsLog()) { // A user's solver has no listing, and its steps cannot be changed.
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
    playback_.setStyle(options_.style());
    trials_.setRunning(active_ && options_.view() == SearchView::Chart);
}

/// Clears the selected call, cell and substep when another step or line is shown.
void SearchState::forgetInspection() {
    const std::optional<Frame>& frame = playback_.frame();
    const std::pair now(frame ? frame->step : endlessSteps, playback_.line().phase);
    if (std::exchange(inspectedAt_, now) != now) {
        options_.inspectCall(std::nullopt);
        options_.inspectCell(std::nullopt);
        options_.setSubstep(SearchOptions::lastSubstep);
    }
}

std::size_t SearchState::substepCount() const {
    const std::optional<Frame>& frame = playback_.frame();
    if (frame && options_.view() == SearchView::Queue)
        return Propagation::of(frame->primary.moment.search()).revisions.size();
    const std::optional<Step> step = frame && options_.view() == SearchView::Matrix
                                         ? frame->primary.moment.lastStep()
                                         : std::nullopt;
    return step ? frame->board().unitsOf(step->cell).size() + 1 : 0;
}

void SearchState::moveSubstep(Direction direction) {
    playback_.pause();
    const std::size_t count = substepCount();
    const std::size_t now = std::min(options_.substep(), count);
    options_.setSubstep((direction == Direction::Forward ? now + 1 : now + count) % (count + 1));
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
        return Scene::of(Position::startOf(puzzle()));
    const Moment& moment = frame->primary.moment;
    if (options_.view() == SearchView::Effort)
        return effortScene(moment);

    if (const RecordedRun* run = stepper_.run();
        run != nullptr && stepper_.step() > run->playableSteps())
        return Scene::of(
            {.clues = replay_.value().clues, .entries = run->entriesAt(stepper_.step())});

    Scene scene = lineScene(moment, playback_.line());
    if (moment.search().strategy() == Strategy::ArcConsistency && !playback_.hidesNext()) {
        const Propagation propagation = Propagation::of(moment.search());
        if (options_.view() == SearchView::Queue &&
            options_.substep() <= propagation.revisions.size())
            return revisionScene(moment.search(), propagation, options_.substep());
        markRemoved(scene, propagation, propagation.revisions.size());
    }
    if (!playback_.hidesNext())
        markDoomed(scene, moment.search());
    markMistake(scene, moment.number());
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

void SearchState::markMistake(Scene& scene, StepCount step) const {
    if (options_.showsLog() && replay_ && step == replay_->finding.shownAt())
        markFinding(scene, replay_->finding);
    if (stepper_.isAtMistake())
        markBlamed(scene, stepper_.run()->blame.value().cells);
}

} // namespace lowbit
