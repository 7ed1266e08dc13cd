#include "core/diagnosis/repair.h"

#include "core/board/position.h"
#include "core/board/symmetry.h"
#include "core/diagnosis/trials.h"

#include <algorithm>
#include <set>

namespace lowbit {
namespace {

// The limits on the work on other boards than the classic one (see WorkBudget).
constexpr std::int64_t ticksForSuspects = 20'000;
constexpr std::int64_t ticksForRanking = 5'000;

/// Lists the grids that the user may have meant to type. Each has no clash, and one copying mistake
/// (a Slip, see repair.h) turns it into the grid that was typed.
class Suspects {
public:
    explicit Suspects(const Grid& typed) : typed_(typed), board_(typed.board()) {
        for (const Cell cell : board_.cells())
            for (const Digit digit : typed.with(cell, std::nullopt).candidates(cell))
                add({typed[cell] ? Slip::WrongDigit : Slip::MissingClue, typed.with(cell, digit),
                     cell, cell});
        for (const Cell cell : typed.filled()) {
            add({Slip::ExtraClue, typed.with(cell, std::nullopt), cell, cell});
            addExchanges(cell);
        }
        for (const Cell cell : board_.cells()) {
            addShift(cell, 1);
            addShift(cell, -1);
        }
        for (const Cell cell : board_.cells()) {
            addDropped(cell);
            addDoubled(cell);
        }
    }

    std::vector<Repair> take() { return std::move(suspects_); }

private:
    void add(const Repair& repair) {
        if (repair.puzzle != typed_ && !hasClash(repair.puzzle) &&
            seen_.insert(repair.puzzle.toLine()).second)
            suspects_.push_back(repair);
    }

    /// Most grids that are tried have a clash. This is faster than Grid::clashes(), because it
    /// stops at the first clash.
    bool hasClash(const Grid& grid) const {
        std::array<DigitSet, Unit::Numbering::count> seen{};
        for (const Cell cell : board_.cells()) {
            if (const std::optional<Digit> digit = grid[cell]) {
                for (const Unit unit : board_.unitsOf(cell)) {
                    if (seen[unit.index()].contains(*digit))
                        return true;
                    seen[unit.index()].insert(*digit);
                }
            }
        }
        return false;
    }

    std::ptrdiff_t offsetOf(Cell cell) const {
        return static_cast<std::ptrdiff_t>(board_.positionOf(cell));
    }

    void addExchanges(Cell cell) {
        // Swap the cell's contents with the previous cell, the next cell, the cell above and the
        // cell below. The index is unsigned, so a value below 0 becomes huge. One comparison
        // therefore catches indexes that are too small as well as too large.
        const std::size_t here = board_.positionOf(cell);
        const auto row = static_cast<std::size_t>(board_.size());
        for (const std::size_t index : {here - 1, here + 1, here - row, here + row}) {
            if (index >= board_.cellCount())
                continue;
            const Cell other = board_.cells()[index];
            add({typed_[other] ? Slip::SwappedClues : Slip::MisplacedClue,
                 typed_.with(cell, typed_[other]).with(other, typed_[cell]), cell, other});
        }
    }

    /// Takes the clues in `from` and in the rest of its row, shifts them by one cell, and adds the
    /// result to the list. If `by` is 1 they move right, which corrects a row where the user left
    /// out a blank. If `by` is -1 they move left, which corrects a row with an extra blank.
    void addShift(Cell from, int by) {
        const int row = from.row();
        const int last = board_.size() - 1;
        Grid shifted = typed_;
        CellSet moving;
        for (int column = from.column(); column <= last; ++column) {
            shifted.clear({row, column});
            if (typed_[{row, column}])
                moving.insert({row, column});
        }
        for (const Cell cell : moving) {
            const int column = cell.column() + by;
            if (column < 0 || column > last || shifted[{row, column}])
                return;
            shifted.set({row, column}, typed_[cell]);
        }
        if (moving.empty())
            return;
        const Repair repair{
            Slip::ShiftedRow, shifted, moving.first(), {row, moving.first().column() + by}};
        add(repair);
        if (by < 0) // An extra blank may have pushed the last clue off the row.
            for (const Digit digit : shifted.candidates({row, last}))
                add({repair.slip, shifted.with({row, last}, digit), repair.cell, repair.other});
    }

    /// `lost` is a cell whose contents the mistake has removed from the typed grid. Adds the repair
    /// once with that cell blank, and once for each digit that the cell can take.
    void addWithAnyIn(Cell lost, const Repair& repair) {
        add(repair);
        for (const Digit digit : repair.puzzle.candidates(lost))
            add({repair.slip, repair.puzzle.with(lost, digit), repair.cell, repair.other, lost});
    }

    void addDropped(Cell dropped) {
        if (typed_[board_.cells().back()])
            return;
        Grid::Values cells = typed_.values();
        std::rotate(cells.begin() + offsetOf(dropped), cells.end() - 1, cells.end());
        addWithAnyIn(dropped, {Slip::DroppedCell, Grid(board_, cells), dropped, dropped});
    }

    void addDoubled(Cell extra) {
        if (typed_[extra] &&
            (extra == Cell() ||
             typed_[board_.cells()[board_.positionOf(extra) - 1]] != typed_[extra]))
            return;
        Grid::Values cells = typed_.with(extra, std::nullopt).values();
        std::rotate(cells.begin() + offsetOf(extra), cells.begin() + offsetOf(extra) + 1,
                    cells.end());
        addWithAnyIn(board_.cells().back(), {Slip::DoubledCell, Grid(board_, cells), extra, extra});
        // In the editor, the cursor stays in the last cell. So the last typed character overwrites
        // the character before it, and the lost cell is the second last cell instead of the last.
        std::swap(cells[cells.size() - 2], cells.back());
        addWithAnyIn(board_.cells()[cells.size() - 2],
                     {Slip::DoubledCell, Grid(board_, cells), extra, extra});
    }

    Grid typed_;
    Board board_;
    std::vector<Repair> suspects_;
    std::set<std::string> seen_;
};

/// A repair with a score for sorting.
struct Ranked {
    int doubt; ///< The lower this is, the more likely the repair.
    Repair repair;
};

/// Returns the repair's `doubt`, which is higher for a rarer kind of mistake. It is much lower if
/// the repaired clues form a symmetric pattern, because puzzle makers like symmetry and a wrong
/// repair hardly ever produces it.
int doubtOf(const Repair& repair, const Grid& typed) {
    constexpr std::array bySlip{0, 4, 4, 6, 6, 7, 5, 5};
    const CellSet pattern = repair.puzzle.filled();
    const bool symmetric = hasSymmetry(pattern, Symmetry::Rotational, typed.board().size()) ||
                           hasSymmetry(pattern, Symmetry::Mirror, typed.board().size()) ||
                           hasSymmetry(pattern, Symmetry::Diagonal, typed.board().size());
    const bool inventsAClue = repair.restored || (repair.slip == Slip::ShiftedRow &&
                                                  pattern.size() > typed.filled().size());
    return bySlip.at(static_cast<std::size_t>(repair.slip)) + (symmetric ? 0 : 30) +
           (inventsAClue ? 4 : 0);
}

} // namespace

bool isFarFromFinished(const Grid& typed) {
    const Board& board = typed.board();
    if (board.size() <= 9)
        return false;
    const CellSet clues = typed.filled();
    CellSet lastRows;
    for (int row = board.size() - 3; row < board.size(); ++row)
        lastRows |= board.cellsOf(Unit::row(row));
    return 5 * clues.size() < std::ssize(board.cells()) || !clues.intersects(lastRows);
}

std::vector<Repair> findRepairs(const Grid& typed, const Cancelled& cancelled, bool* isComplete) {
    if (isComplete != nullptr)
        *isComplete = true;
    if (typed.filled().size() + 1 < fewestCluesOn(typed.board()) || isFarFromFinished(typed))
        return {};

    const std::vector<Repair> suspects = Suspects(typed).take();
    std::vector<Grid> grids(suspects.size());
    std::ranges::transform(suspects, grids.begin(), &Repair::puzzle);
    Trials trials(typed.board(), ticksForSuspects, cancelled);
    const std::vector<bool> isUnique = trials.areUnique(grids);
    if (isComplete != nullptr)
        *isComplete = trials.isComplete();
    if (cancelled())
        return {};

    Trials checks(typed.board(), ticksForRanking, cancelled);
    std::vector<Ranked> ranking;
    for (std::size_t index = 0; index < suspects.size(); ++index) {
        const Repair& repair = suspects[index];
        const auto isNeedless = [&](Cell cell) {
            return checks.count(repair.puzzle.with(cell, std::nullopt), 2) == 1U;
        };
        if (isUnique[index] && !(repair.restored && isNeedless(*repair.restored)))
            ranking.push_back({doubtOf(repair, typed), repair});
    }
    std::ranges::stable_sort(ranking, {}, &Ranked::doubt);

    // A clue is redundant if the puzzle still has only one solution without it. Published puzzles
    // have few redundant clues. A wrong repair that happens to have one solution usually has many,
    // so redundant clues raise the doubt. Finding them means solving the puzzle once for each clue,
    // so only the most likely repairs are checked.
    std::size_t checked = 0;
    for (; checked < std::min<std::size_t>(ranking.size(), 32); ++checked) {
        const int spare = checks.countRedundantClues(ranking[checked].repair.puzzle, 6);
        if (checks.hasStopped())
            break;
        ranking[checked].doubt += spare == 0 ? 0 : 8 + spare;
    }
    std::ranges::stable_sort(std::span(ranking).first(checked), {}, &Ranked::doubt);

    std::vector<Repair> repairs(ranking.size());
    std::ranges::transform(ranking, repairs.begin(), &Ranked::repair);
    return repairs;
}

} // namespace lowbit
