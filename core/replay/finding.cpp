#include "core/replay/finding.h"

#include "core/engine/engine.h"
#include "core/search/choose.h"

namespace lowbit {
namespace {

/// Follows the placements of a user's solver program, and keeps track of which are right. A
/// placement is right if some solution contains it together with all earlier placements.
///
/// To check a placement, this class solves the grid with the engine. It does so only while all
/// earlier placements are right, and at most once for each candidate, however long the
/// log is. The class must not be used after the program has undone a right placement.
class SolutionWatch {
public:
    explicit SolutionWatch(const Grid& clues) {
        if (const Answer answer = solve(clues); answer.count > 0)
            solution_ = answer.solution;
    }

    bool hasSolution() const { return solution_.has_value(); }
    /// Returns how many of the program's digits, counted from the oldest, are right.
    std::size_t rightDigits() const { return rightDigits_; }
    /// Returns the cell's digit in a solution that contains all the right digits. The puzzle must
    /// have a solution.
    Digit digitIn(Cell cell) const {
        assert(solution_);
        return solution_->digitAt(cell);
    }

    /// Records a placement. `grid` already contains the new digit. `depth` is the number of digits
    /// that the program had on the grid before this placement.
    void place(Candidate candidate, const MaskedGrid& grid, std::size_t depth) {
        if (!solution_ || depth != rightDigits_ ||
            refuted_[candidate.cell].contains(candidate.digit))
            return;
        if (digitIn(candidate.cell) != candidate.digit) {
            const Answer answer = solve(grid.grid());
            if (answer.count == 0) {
                refuted_[candidate.cell].insert(candidate.digit);
                return;
            }
            solution_ = answer.solution;
        }
        ++rightDigits_;
    }

private:
    std::optional<Grid> solution_;
    std::size_t rightDigits_ = 0;
    PerCell<DigitSet> refuted_; ///< The candidates that the engine has shown to be wrong.
};

/// Repeats the steps of a log on a grid, one by one, and checks each step.
class Examiner {
public:
    Examiner(const Grid& clues, const Log& log, Numbering numbering)
        : log_(&log), numbering_(numbering), board_(clues.board()), grid_(clues), watch_(clues) {
        result_.legalSteps.moves.reserve(log.steps.size());
    }

    Examination run() && {
        const std::size_t length = log_->steps.size();
        while (taken() < length && !grid_.isFull() && result_.isLegal)
            stepAt(taken()).isUndo ? undo() : place();

        Finding last = findingAt(Finding::Kind::Unfinished, taken());
        if (grid_.isFull()) {
            last.kind = Finding::Kind::Solved;
            last.undoesSolution = taken() < length && stepAt(taken()).isUndo;
        } else if (placed_.empty() && watch_.hasSolution() && !found_) {
            noteOverlooked(last);
        }
        result_.finding = found_.value_or(last);
        result_.finding.board = board_;
        result_.finding.puzzleHasSolution = watch_.hasSolution();
        return std::move(result_);
    }

private:
    static constexpr Counting counting = Counting::Nothing;

    std::size_t taken() const { return result_.legalSteps.moves.size(); }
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

    /// Records that the next step is illegal, which ends the checking. If a mistake was found
    /// earlier, that earlier mistake stays the finding.
    void reject(Finding::Kind kind, std::optional<Candidate> other) {
        found_ = found_.value_or(findingAt(kind, taken() + 1, other));
        result_.isLegal = false;
    }

    /// Returns whether the step is an undo of the candidate. If the undo names no cell, it matches
    /// any cell. If it names no digit, it matches any digit.
    bool undoes(const LoggedStep& step, Candidate candidate) const {
        return step.isUndo && numbering_.cellOf(step).value_or(candidate.cell) == candidate.cell &&
               (step.digit == 0 || step.digit == candidate.digit.value());
    }

    void place() {
        const LoggedStep& step = stepAt(taken());
        const std::optional<Cell> cell = numbering_.cellOf(step);
        assert(cell); // Only an undo may leave out its cell.
        const Candidate candidate{*cell, Digit(step.digit)};
        if (const std::optional<Digit> there = grid_[candidate.cell]) {
            reject(Finding::Kind::FilledCell, Candidate{candidate.cell, *there});
            return;
        }
        noteAttempt(candidate);
        if (!grid_.candidates(candidate.cell).contains(candidate.digit)) {
            tryClash(candidate);
            return;
        }
        result_.legalSteps.moves.emplace_back(Step::Kind::Place, candidate);
        grid_.place(candidate, counting);
        placed_.push_back(candidate);
        attempts_[placed_.size()] = {};
        if (!found_)
            watch_.place(candidate, grid_, placed_.size() - 1);
    }

    /// A placement that clashes is legal only if the very next step undoes it.
    void tryClash(Candidate candidate) {
        if (taken() + 1 < log_->steps.size() && undoes(stepAt(taken() + 1), candidate)) {
            result_.legalSteps.triesClashes = true;
            result_.legalSteps.moves.emplace_back(Step::Kind::Place, candidate);
            result_.legalSteps.moves.emplace_back(Step::Kind::Undo, candidate);
            return;
        }
        const CellSet clashing =
            grid_.grid().cellsWith(candidate.digit) & board_.peersOf(candidate.cell);
        reject(Finding::Kind::Clash, Candidate{clashing.first(), candidate.digit});
    }

    void undo() {
        if (placed_.empty() || !undoes(stepAt(taken()), placed_.back())) {
            reject(Finding::Kind::WrongUndo,
                   placed_.empty() ? std::nullopt : std::optional(placed_.back()));
            return;
        }
        const Candidate candidate = placed_.back();
        if (!found_ && watch_.rightDigits() == placed_.size()) {
            Finding lost = findingAt(Finding::Kind::LostSolution, taken() + 1);
            lost.cell = candidate.cell;
            lost.digit = candidate.digit;
            noteOverlooked(lost);
            found_ = lost;
        }
        result_.legalSteps.moves.emplace_back(Step::Kind::Undo, candidate);
        grid_.undo(candidate, counting);
        placed_.pop_back();
        undone_[candidate.digit] |= board_.peersOf(candidate.cell) | CellSet{candidate.cell};
    }

    void noteAttempt(Candidate candidate) {
        Attempts& attempts = attempts_[placed_.size()];
        if (std::exchange(attempts.cell, candidate.cell) != candidate.cell)
            attempts.digits = {};
        attempts.digits.insert(candidate.digit);
        everTried_.insert(candidate.digit);
        inReadingOrder_ = inReadingOrder_ && candidate.cell == grid_.firstBlank();
    }

    /// Stores in the finding the correct placement that the program missed. The cell is the one in
    /// which the program last tried a digit at this depth. If it tried none, we assume that it
    /// looked at the first blank if it has worked in reading order so far, and otherwise at the
    /// cell that MRV chooses.
    void noteOverlooked(Finding& finding) const {
        const Attempts& attempts = attempts_[placed_.size()];
        const Strategy likely = inReadingOrder_ ? Strategy::Sequential : Strategy::Mrv;
        const Cell cell =
            attempts.cell.value_or(chooseNode(likely, MaskedGrid(grid_.grid())).cell());
        finding.other = {cell, watch_.digitIn(cell)};
        finding.tried = attempts.digits;
        finding.everTried = everTried_;
        finding.wasUndoneNearby = undone_[watch_.digitIn(cell)].contains(cell);
    }

    /// The cell that the program tried last at one depth, and the digits that it tried there.
    struct Attempts {
        std::optional<Cell> cell{};
        DigitSet digits{};
    };

    const Log* log_;
    Numbering numbering_;
    Board board_;
    MaskedGrid grid_;
    SolutionWatch watch_;
    std::vector<Candidate> placed_; ///< The program's digits that are on the grid, oldest first.
    std::array<Attempts, Board::mostCells + 1> attempts_{}; ///< The index is the depth.
    /// For each digit, the cells where it was undone, and the peers of these cells.
    PerDigit<CellSet> undone_;
    DigitSet everTried_;
    bool inReadingOrder_ = true;   ///< True while every placement was in the first empty cell.
    std::optional<Finding> found_; ///< The first mistake.
    Examination result_;
};

} // namespace

Examination Examination::of(const Grid& clues, const Log& log, Numbering numbering) {
    assert(clues.clashes().empty());
    return Examiner(clues, log, numbering).run();
}

} // namespace lowbit
