// Lowbit finds how a solver takes its puzzles by trying each guess (see form_guesses.h):
// 1. Every guess gets a puzzle with three blanks, and little time. A solution ends the search.
// 2. If the program has filled no blank, the guesses get a grid that is already full.
// 3. If there is still no sign, the guesses that ran out of time get more time.
// The form with the best trial (see form_trial.h) wins. Of equal trials, the likelier guess wins.
//
// Each round tries the forms of one board after another. Once the program has shown which board it
// is for, the other board is left out. Unless the source has signs of 16 by 16, that board takes
// part only in the first round.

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
            if (!isOver() && (version.proof != Proof::Solution || needsLastResort) &&
                (!version.mayLeaveFiles || best_.fit == Fit::None))
                tryAll(firstRound, build(version));
        }
        if (!isOver() && best_.fit <= Fit::ShowsPuzzle)
            tryAll(fullGridRound, 0);
        if (!isOver() && best_.fit < Fit::ShowsPuzzle)
            tryAll(patientRound, 0);
        return result();
    }

private:
    using Fit = FormTrial::Fit;
    using Proof = SolverVersion::Proof;

    struct Candidate {
        Program program;
        const SolverVersion* version;
        bool hasEnded = false; ///< Whether the program ended by itself in the first round.

        bool isUnlikely() const { return version->isUnlikely(program.input); }
        /// Returns the worst fit that still shows understanding. A 9 by 9 program may well crash on
        /// 16 by 16 input, and a 16 by 16 program may print nine rows back without looking at them.
        Fit leastFit() const {
            if (version->seemsToBeLarger && isClassic(program.input))
                return Fit::FillsBlanks;
            return isUnlikely() ? Fit::ShowsPuzzle : Fit::None;
        }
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

    static Duration limitOf(const TrialRound& round, const Candidate& candidate) {
        constexpr Duration longest{10};
        const Program& program = candidate.program;
        if (round.isPatient)
            return std::min(program.timeLimit + Duration(1), longest);
        const bool startsSlowly =
            program.build && program.build->source().source.language == SourceLanguage::Java;
        // A solver for 16 by 16 may first fill tables of many megabytes.
        const bool hasLargeTables = !isClassic(program.input) && !candidate.isUnlikely();
        return Duration((startsSlowly ? 0.8 : 0.3) + (hasLargeTables ? 0.7 : 0));
    }

    bool takesPart(std::size_t index, const TrialRound& round) const {
        const Candidate& candidate = candidates_[index];
        if (candidate.isUnlikely() && &round != &firstRound)
            return false;
        if (round.puzzle == FormTrial::Puzzle::NoBlank)
            return candidate.version->proof != Proof::Solution &&
                   (best_.fit < Fit::ShowsPuzzle || index < bestIndex_);
        return !candidate.hasEnded;
    }

    /// Returns whether the program has shown that it is for another board. It is not enough to
    /// print
    /// a 9 by 9 puzzle back, because a solver for 16 by 16 may do that too.
    bool rulesOut(const Board& board) const {
        return !best_.program.takes(board) &&
               best_.fit >= (board.isClassic() ? Fit::ShowsPuzzle : Fit::FillsBlanks);
    }

    void tryAll(const TrialRound& round, std::size_t first) {
        std::vector<Board> boards;
        for (const Candidate& candidate : std::span(candidates_).subspan(first))
            if (std::ranges::count(boards, candidate.program.board()) == 0)
                boards.push_back(candidate.program.board());
        for (const Board& board : boards)
            if (!isOver() && !rulesOut(board))
                tryOn(board, round, first);
    }

    void tryOn(const Board& board, const TrialRound& round, std::size_t first) {
        std::vector<std::size_t> waiting;
        for (std::size_t index = first; index < candidates_.size(); ++index)
            if (takesPart(index, round) && candidates_[index].program.takes(board))
                waiting.push_back(index);
        if (waiting.empty())
            return;
        OrderedTasks<FormTrial> trials(
            waiting.size(), candidates_.front().program.parallelRuns(),
            [&](std::size_t number, const Cancelled& cancelled) {
                const Candidate& candidate = candidates_[waiting[number]];
                return FormTrial::of(candidate.program, round.puzzle, limitOf(round, candidate),
                                     cancelled);
            },
            cancelled_);
        int timeoutsLeft = round.mostTimeouts;
        for (const std::size_t index : waiting) {
            FormTrial trial = trials.next();
            const bool timedOut = trial.run.end == Run::End::TimedOut;
            candidates_[index].hasEnded |= !timedOut && round.puzzle == firstRound.puzzle;
            consider(std::move(trial), index);
            if (isOver() || (timedOut && --timeoutsLeft == 0))
                return;
        }
    }

    void consider(FormTrial trial, std::size_t index) {
        const SolverVersion& version = *candidates_[index].version;
        const Program& program = trial.program;
        if (trial.run.end == Run::End::NotStarted)
            notStarted_ = NotRun{.command = program.command, .run = trial.run};
        if (trial.fit == Fit::SolvesSingle && program.input == InputForm::Lines &&
            (version.looksForEndLine || submission_->input)) {
            trial.fit = Fit::OmitsSecond;
            trial.program.habits.takesOnePuzzle = false;
        }
        // If a translated program solves nothing, the translation may be the cause.
        const bool needsSolution = version.proof == Proof::Solution ||
                                   (program.build && program.build->source().isFromPython2);
        const UncaughtError::Cause cause =
            UncaughtError::in(trial.run, program).value_or(UncaughtError()).cause;
        if (trial.fit < (needsSolution ? Fit::OmitsSecond : candidates_[index].leastFit()))
            trial.fit = Fit::None;
        else if (version.proof == Proof::None && cause != UncaughtError::Cause::Surroundings)
            trial.fit = std::max(trial.fit, Fit::Searches);
        if (!bestIndex_ || trial.isBetterThan(best_) ||
            (index < bestIndex_ && !best_.isBetterThan(trial))) {
            best_ = std::move(trial);
            bestIndex_ = index;
        }
    }

    std::variant<Program, NotRun> result() {
        const std::optional<InputForm> chosen = submission_->input;
        if (notStarted_)
            return *notStarted_;
        if (best_.fit == Fit::None && error_)
            return NotRun{NotRun::Cause::NotBuilt, *error_};
        Program& program = best_.program;
        // A command is judged even if nothing fits, as long as it can be started.
        if (best_.fit != Fit::None || (bestIndex_ && !program.build)) {
            using enum Program::Habits::Form;
            program.habits.form = best_.fit == Fit::None ? NothingFits : Fits;
            return program;
        }
        if (!bestIndex_ && !chosen)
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
    std::optional<std::size_t> bestIndex_; ///< The candidate that `best_` is about.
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
