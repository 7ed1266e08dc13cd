#include "ui/judge/solver_session.h"

#include "core/program/source_draft.h"

namespace lowbit {

SolverSession::SolverSession(std::function<SuiteSource()> openPuzzles, QObject* parent)
    : QObject(parent), openPuzzles_(std::move(openPuzzles)) {
    connect(&saves_, &SaveWatcher::touched, this, &SolverSession::handleSave);
}

void SolverSession::open(std::vector<Solver> solvers) {
    cancel();
    solvers_ = std::move(solvers);
    current_ = 0;
    QStringList files;
    for (const Solver& solver : solvers_)
        if (solver.source() != nullptr && !solver.source()->path.isEmpty())
            files << solver.source()->path;
    saves_.watch(files);
    emit opened();
    emit changed();
}

void SolverSession::select(std::size_t index) {
    if (std::exchange(current_, index) == index)
        return;
    cancelRecording();
    emit revised();
    emit changed();
}

void SolverSession::chooseInput(std::optional<InputForm> form) {
    if (std::exchange(solvers_.at(current_).chosenInput, form) != form)
        revise(current_);
}

/// Reads the solver's file again, and returns whether its text, or a file that it uses, has
/// changed. If the file is missing, the solver keeps its text.
bool SolverSession::reread(Solver& solver) {
    auto* source = std::get_if<Source>(&solver.code);
    if (source == nullptr || source->path.isEmpty())
        return false;
    const std::variant<Source, SourceError> read = Source::read(source->path);
    const auto* fresh = std::get_if<Source>(&read);
    if (fresh != nullptr && std::exchange(source->text, fresh->text) != fresh->text)
        return true;
    return solver.program && solver.program->build &&
           solver.program->build->source().companions != SourceDraft::of(*source).parts.companions;
}

void SolverSession::handleSave(const QString& path) {
    for (std::size_t index = 0; index < solvers_.size(); ++index)
        if (Solver& solver = solvers_[index];
            solver.source() != nullptr && solver.source()->path == path && reread(solver))
            revise(index);
}

/// Forgets what was known about a solver that has changed. If the person has started that solver
/// before, it is judged again.
void SolverSession::revise(std::size_t index) {
    Solver& solver = solvers_[index];
    solver = {solver.code, solver.chosenInput, solver.wasStarted,
              solver.wasStarted ? Solver::State::Waiting : Solver::State::NotJudged};
    if (index == current_) {
        cancelRecording();
        emit revised();
    }
    if (!judged_ || judged_ == index)
        judgeNext();
    emit changed();
}

Submission SolverSession::submissionOf(const Solver& solver) const {
    return {.solver = solver.code, .input = solver.chosenInput, .timeLimit = options_.timeLimit};
}

SuiteSource SolverSession::suite() const {
    return options_.puzzles == JudgeOptions::Puzzles::BuiltIn ? SuiteSource::builtIn()
           : options_.puzzles == JudgeOptions::Puzzles::Open  ? openPuzzles_()
                                                              : SuiteSource::ofFile(options_.file);
}

void SolverSession::judgeAll() {
    cancelRecording();
    for (Solver& solver : solvers_) {
        reread(solver); // Some file systems do not report a save.
        solver = {solver.code, solver.chosenInput, true, Solver::State::Waiting};
    }
    emit revised();
    judgeNext();
    emit changed();
}

/// Stops any judging, and starts on the first solver that is waiting.
void SolverSession::judgeNext() {
    judging_.cancel();
    judged_.reset();
    progress_.reset();
    const auto next = std::ranges::find(solvers_, Solver::State::Waiting, &Solver::state);
    if (next == solvers_.end())
        return;
    judged_ = static_cast<std::size_t>(next - solvers_.begin());
    const auto work = [submission = submissionOf(*next),
                       source = suite()](QPromise<Update>& promise) {
        const SuiteSource::Result puzzles = source.read(cancellationOf(promise));
        if (const auto* problem = std::get_if<QString>(&puzzles)) {
            promise.addResult(*problem);
            return;
        }
        const auto report = [&](const JudgeProgress& progress) {
            // Report progress at most about 100 times, however large the suite is.
            if (progress.soFar || progress.done % (1 + progress.total / 100) == 0)
                promise.addResult(progress);
        };
        promise.addResult(
            judge(submission, std::get<Suite>(puzzles), cancellationOf(promise), report));
    };
    judging_.stream(work, [this](const Update& update) { receive(update); });
}

void SolverSession::receive(const Update& update) {
    Solver& solver = solvers_[judged_.value()];
    if (const auto* progress = std::get_if<JudgeProgress>(&update)) {
        progress_ = *progress;
        if (progress->soFar) {
            solver.report = progress->soFar;
            solver.program = solver.report->program;
            emit changed();
        }
        emit progressed();
        return;
    }
    if (const auto* report = std::get_if<Report>(&update)) {
        solver.report = std::make_shared<const Report>(*report);
        solver.program = report->program;
        solver.state = Solver::State::Judged;
    } else {
        solver.problem = std::get<QString>(update);
        solver.state = Solver::State::NotJudged;
    }
    judgeNext();
    emit changed();
    emit judged(solver);
}

void SolverSession::record(const std::vector<Grid>& puzzles, const std::optional<Replay>& log) {
    Solver& solver = solvers_.at(current_);
    if (reread(solver))
        revise(current_);
    solver.wasStarted = true;
    solver.problem.clear();
    isRecording_ = true;
    recording_.start([request = WatchRequest{submissionOf(solver), solver.program, puzzles, log}](
                         const Cancelled& cancelled) { return request.carryOut(cancelled); },
                     [this](const WatchRequest::Result& result) { finishRecording(result); });
    emit changed();
}

void SolverSession::finishRecording(const WatchRequest::Result& result) {
    isRecording_ = false;
    Solver& solver = solvers_.at(current_);
    solver.program = result.program;
    if (const auto* notRun = std::get_if<NotRun>(&result.outcome)) {
        solver.report = std::make_shared<const Report>(Report{.notRun = *notRun});
        if (solver.state != Solver::State::Waiting)
            solver.state = Solver::State::Judged;
    } else if (const auto* problem = std::get_if<QString>(&result.outcome)) {
        solver.problem = *problem;
    }
    emit changed();
    if (const auto* steps = std::get_if<SolverSteps>(&result.outcome))
        emit recorded(*steps);
    else
        emit recordingFailed();
}

void SolverSession::cancelRecording() {
    recording_.cancel();
    if (std::exchange(isRecording_, false))
        emit changed();
}

void SolverSession::cancel() {
    cancelRecording();
    for (Solver& solver : solvers_)
        if (solver.state == Solver::State::Waiting)
            solver.state = Solver::State::Stopped;
    judgeNext();
    emit changed();
}

} // namespace lowbit
