#include "core/replay/finding.h"

#include "core/engine/engine.h"

namespace lowbit {
namespace {

/// Knows whether the digits that stand are part of a solution.
///
/// It asks the engine only about a digit placed on top of right ones, and about each such digit
/// once: at most 729 times, however long the log is. That holds up to the first right digit that is
/// undone, after which it must not be asked again.
class SolutionWatch {
public:
    explicit SolutionWatch(const Grid& clues) {
        if (const Answer answer = solve(clues); answer.count > 0)
            solution_ = answer.solution;
    }

    bool hasSolution() const { return solution_.has_value(); }
    /// How many of the digits that stand, from the oldest, are part of a solution.
    std::size_t rightDigits() const { return rightDigits_; }
    /// The cell's digit in such a solution. There must be one.
    Digit digitIn(Cell cell) const { return solution_.value_or(Grid())[cell].value_or(Digit()); }

    /// `grid` has the digit in it already, on top of `depth` others.
    void place(Candidate option, const Grid& grid, std::size_t depth) {
        if (!solution_ || depth != rightDigits_ || refuted_[option.cell].contains(option.digit))
            return;
        if (digitIn(option.cell) != option.digit) {
            const Answer answer = solve(grid);
            if (answer.count == 0) {
                refuted_[option.cell].insert(option.digit);
                return;
            }
            solution_ = answer.solution;
        }
        ++rightDigits_;
    }

private:
    std::optional<Grid> solution_;
    std::size_t rightDigits_ = 0;
    PerCell<DigitSet> refuted_;
};

class Examiner {
public:
    Examiner(const Grid& clues, const Log& log, Numbering numbering)
        : log_(&log), numbering_(numbering), grid_(clues), watch_(clues) {
        result_.script.moves.reserve(log.steps.size());
    }

    Examination run() && {
        const std::size_t length = log_->steps.size();
        while (taken() < length && !grid_.blanks().empty() && result_.isLegal)
            stepAt(taken()).isUndo ? undo() : place();

        Finding last = findingAt(Finding::Kind::Unfinished, taken());
        if (grid_.blanks().empty()) {
            last.kind = Finding::Kind::Solved;
            last.undoesSolution = taken() < length && stepAt(taken()).isUndo;
        } else if (standing_.empty() && watch_.hasSolution() && !found_) {
            noteOverlooked(last);
        }
        result_.finding = found_.value_or(last);
        result_.finding.puzzleHasSolution = watch_.hasSolution();
        return std::move(result_);
    }

private:
    static constexpr MaskedGrid::Counting counting = MaskedGrid::Counting::Nothing;

    std::size_t taken() const { return result_.script.moves.size(); }
    const LoggedStep& stepAt(std::size_t index) const { return log_->steps[index]; }

    Finding findingAt(Finding::Kind kind, StepCount step,
                      std::optional<Candidate> other = {}) const {
        Finding finding{.kind = kind, .step = step, .other = other};
        if (step > 0) {
            const LoggedStep& logged = stepAt(step - 1);
            finding.line = log_->lineOf(step - 1);
            finding.cell = numbering_.cellOf(logged);
            finding.digit = logged.digit > 0 ? std::optional(Digit(logged.digit)) : std::nullopt;
        }
        return finding;
    }

    void reject(Finding::Kind kind, std::optional<Candidate> other) {
        found_ = found_.value_or(findingAt(kind, taken() + 1, other));
        result_.isLegal = false;
    }

    bool undoes(const LoggedStep& step, Candidate option) const {
        return step.isUndo && numbering_.cellOf(step).value_or(option.cell) == option.cell &&
               (step.digit == 0 || step.digit == option.digit.value());
    }

    void place() {
        const LoggedStep& step = stepAt(taken());
        const Candidate option{numbering_.cellOf(step).value_or(Cell()), Digit(step.digit)};
        if (const std::optional<Digit> there = grid_.grid()[option.cell]) {
            reject(Finding::Kind::FilledCell, Candidate{option.cell, *there});
            return;
        }
        noteAttempt(option);
        if (!grid_.candidates(option.cell).contains(option.digit)) {
            tryClash(option);
            return;
        }
        result_.script.moves.emplace_back(Step::Kind::Place, option);
        grid_.place(option, counting);
        standing_.push_back(option);
        attempts_[standing_.size()] = {};
        if (!found_)
            watch_.place(option, grid_.grid(), standing_.size() - 1);
    }

    void tryClash(Candidate option) {
        if (taken() + 1 < log_->steps.size() && undoes(stepAt(taken() + 1), option)) {
            result_.script.triesClashes = true;
            result_.script.moves.emplace_back(Step::Kind::Place, option);
            result_.script.moves.emplace_back(Step::Kind::Undo, option);
            return;
        }
        const CellSet rivals = grid_.grid().cellsWith(option.digit) & peersOf(option.cell);
        reject(Finding::Kind::Clash, Candidate{rivals.first(), option.digit});
    }

    void undo() {
        if (standing_.empty() || !undoes(stepAt(taken()), standing_.back())) {
            reject(Finding::Kind::WrongUndo,
                   standing_.empty() ? std::nullopt : std::optional(standing_.back()));
            return;
        }
        const Candidate option = standing_.back();
        if (!found_ && watch_.rightDigits() == standing_.size()) {
            Finding lost = findingAt(Finding::Kind::LostSolution, taken() + 1);
            lost.cell = option.cell;
            lost.digit = option.digit;
            noteOverlooked(lost);
            found_ = lost;
        }
        result_.script.moves.emplace_back(Step::Kind::Undo, option);
        grid_.undo(option, {}, counting);
        standing_.pop_back();
        undone_[option.digit] |= peersOf(option.cell) | CellSet{option.cell};
    }

    void noteAttempt(Candidate option) {
        Attempts& attempts = attempts_[standing_.size()];
        if (std::exchange(attempts.cell, option.cell) != option.cell)
            attempts.digits = {};
        attempts.digits.insert(option.digit);
        everTried_.insert(option.digit);
        inReadingOrder_ = inReadingOrder_ && option.cell == grid_.blanks().first();
    }

    /// Names the right digit of the cell that the program gave up on.
    void noteOverlooked(Finding& finding) const {
        const Attempts& attempts = attempts_[standing_.size()];
        const Strategy likely = inReadingOrder_ ? Strategy::Sequential : Strategy::Mrv;
        const Cell cell =
            attempts.cell.value_or(rowOf(likely).choose(MaskedGrid(grid_.grid())).cell());
        finding.other = {cell, watch_.digitIn(cell)};
        finding.tried = attempts.digits;
        finding.everTried = everTried_;
        finding.wasUndoneNearby = undone_[watch_.digitIn(cell)].contains(cell);
    }

    /// What has been tried on top of the digits that stand.
    struct Attempts {
        std::optional<Cell> cell{};
        DigitSet digits{};
    };

    const Log* log_;
    Numbering numbering_;
    MaskedGrid grid_;
    SolutionWatch watch_;
    std::vector<Candidate> standing_;
    std::array<Attempts, cellCount + 1> attempts_{}; ///< By depth.
    PerDigit<CellSet> undone_; ///< The cells that share a unit with an undo of the digit.
    DigitSet everTried_;
    bool inReadingOrder_ = true;
    std::optional<Finding> found_;
    Examination result_;
};

} // namespace

Examination Examination::of(const Grid& clues, const Log& log, Numbering numbering) {
    return Examiner(clues, log, numbering).run();
}

} // namespace lowbit
