// Lowbit finds how a solver takes its puzzles by trying each guess (see form_guesses.h):
// 1. Every guess gets a puzzle with three blanks, and little time. A solution ends the search.
// 2. If the program has shown no puzzle, every guess gets a grid that is already full.
// 3. If there is still no sign, the guesses that ran out of time get more time.
// The form with the best trial (see form_trial.h) wins. Of equal trials, the earlier one wins.

#include "core/program/submission.h"

#include "core/program/dialect.h"
#include "core/program/form_guesses.h"
#include "core/program/form_trial.h"
#include "core/program/ordered_tasks.h"

namespace lowbit {
namespace {

/// One of the three rounds above.
struct TrialRound {
    FormTrial::Puzzle puzzle;
    bool isPatient;
    /// A program may loop on unsuitable input, so a round ends after this many timeouts.
    int mostTimeouts;
};

constexpr TrialRound firstRound{FormTrial::Puzzle::ThreeBlanks, false, 14};
constexpr TrialRound fullGridRound{FormTrial::Puzzle::NoBlank, false, 3};
constexpr TrialRound patientRound{FormTrial::Puzzle::ThreeBlanks, true, 1};

class FormSearch {
public:
    FormSearch(const Submission& submission, Cancelled cancelled)
        : submission_(&submission), cancelled_(std::move(cancelled)) {}

    std::variant<Program, NotRun> among(const std::vector<SolverVersion>& versions) && {
        for (const SolverVersion& version : versions) {
            const bool needsLastResort = !error_ && !best_.endsCleanly;
            if (!isOver() && (version.proof != Proof::Solution || needsLastResort))
                tryAll(firstRound, build(version));
        }
        for (const TrialRound& round : {fullGridRound, patientRound})
            if (!isOver() && best_.fit < FormTrial::Fit::ShowsPuzzle)
                tryAll(round, 0);
        return result();
    }

private:
    using Fit = FormTrial::Fit;
    using Proof = SolverVersion::Proof;

    struct Candidate {
        Program program;
        const SolverVersion* version;
        bool hasEnded = false; ///< Whether the program ended by itself in the first round.
    };

    bool isOver() const {
        return best_.isConclusive() || cancelled_() || notStarted_ ||
               (error_ && error_->cause != BuildError::Cause::DoesNotCompile);
    }

    /// Compiles the version, and adds a candidate for each of its guesses. Returns the index of the
    /// first new candidate.
    std::size_t build(const SolverVersion& version) {
        const std::size_t first = candidates_.size();
        Program program{.timeLimit = submission_->timeLimit};
        if (version.draft) {
            const Build::Result made = buildInItsDialect(*version.draft, cancelled_);
            if (const auto* error = std::get_if<BuildError>(&made)) {
                // An error in the unchanged source says more than an error in a changed one.
                if (!error_ || !needsDriver(version.guesses.front().form))
                    error_ = *error;
                return first;
            }
            program.build = std::get<0>(made);
            program.command = program.build->command();
        } else {
            program.command = std::get<QStringList>(submission_->solver);
        }
        for (const FormGuess& guess : version.guesses) {
            program.input = guess.form;
            program.details = guess.details;
            candidates_.push_back({program, &version});
        }
        return first;
    }

    Duration limitOf(const TrialRound& round, const Program& program) const {
        constexpr Duration longest{10};
        if (round.isPatient)
            return std::min(program.timeLimit + Duration(1), longest);
        const bool startsSlowly =
            program.build && program.build->source().source.language == SourceLanguage::Java;
        return Duration(startsSlowly ? 0.8 : 0.3);
    }

    void tryAll(const TrialRound& round, std::size_t first) {
        std::vector<Candidate*> waiting;
        for (Candidate& candidate : std::span(candidates_).subspan(first))
            if (round.isPatient ? !candidate.hasEnded
                                : round.puzzle == firstRound.puzzle ||
                                      candidate.version->proof != Proof::Solution)
                waiting.push_back(&candidate);
        if (waiting.empty())
            return;
        const int threads = waiting.front()->program.parallelRuns();
        OrderedTasks<FormTrial> trials(
            waiting.size(), threads,
            [&](std::size_t index, const Cancelled& cancelled) {
                const Program& program = waiting[index]->program;
                return FormTrial::of(program, round.puzzle, limitOf(round, program), cancelled);
            },
            cancelled_);
        int timeoutsLeft = round.mostTimeouts;
        for (Candidate* candidate : waiting) {
            FormTrial trial = trials.next();
            const bool timedOut = trial.run.end == Run::End::TimedOut;
            candidate->hasEnded |= !timedOut && round.puzzle == firstRound.puzzle;
            consider(std::move(trial), *candidate->version);
            if (isOver() || (timedOut && --timeoutsLeft == 0))
                return;
        }
    }

    void consider(FormTrial trial, const SolverVersion& version) {
        const Program& program = trial.program;
        if (trial.run.end == Run::End::NotStarted)
            notStarted_ = NotRun{.command = program.command, .run = trial.run};
        if (trial.fit == Fit::SolvesSingle && program.input == InputForm::Lines &&
            version.looksForEndLine) {
            trial.fit = Fit::OmitsSecond;
            trial.program.habits.takesOnePuzzle = false;
        }
        // If a translated program solves nothing, the translation may be the cause.
        const bool needsSolution = version.proof == Proof::Solution ||
                                   (program.build && program.build->source().isFromPython2);
        const UncaughtError::Cause cause =
            UncaughtError::in(trial.run, program).value_or(UncaughtError()).cause;
        if (needsSolution && trial.fit < Fit::OmitsSecond)
            trial.fit = Fit::None;
        else if (version.proof == Proof::None && cause != UncaughtError::Cause::Surroundings)
            trial.fit = std::max(trial.fit, Fit::Searches);
        if (!hasTried_ || trial.isBetterThan(best_))
            best_ = std::move(trial);
        hasTried_ = true;
    }

    std::variant<Program, NotRun> result() {
        const std::optional<InputForm> chosen = submission_->input;
        if (notStarted_)
            return *notStarted_;
        if (best_.fit == Fit::None && error_)
            return NotRun{NotRun::Cause::NotBuilt, *error_};
        Program& program = best_.program;
        // A command is judged even if nothing fits, as long as it can be started.
        if (best_.fit != Fit::None || (hasTried_ && !program.build)) {
            using enum Program::Habits::Form;
            program.habits.form = best_.fit == Fit::None ? NothingFits : Fits;
            return program;
        }
        if (!hasTried_ && !chosen)
            return NotRun{NotRun::Cause::NotBuilt, {BuildError::Cause::NothingToStart}};
        return NotRun{.cause = NotRun::Cause::NoInputFits,
                      .command = program.command,
                      .input = best_.input,
                      .run = inOwnTerms(best_.run, program),
                      .error = UncaughtError::in(best_.run, program),
                      .chosenForm = chosen};
    }

    const Submission* submission_;
    Cancelled cancelled_;
    std::vector<Candidate> candidates_;
    FormTrial best_;
    bool hasTried_ = false;
    std::optional<BuildError> error_;
    std::optional<NotRun> notStarted_;
};

} // namespace

std::variant<Program, NotRun> Submission::prepare(const Cancelled& cancelled) const {
    const auto* source = std::get_if<Source>(&solver);
    return FormSearch(*this, cancelled)
        .among(source != nullptr ? SolverVersion::allOf(*source, input)
                                 : SolverVersion::allOfCommand(input));
}

} // namespace lowbit
