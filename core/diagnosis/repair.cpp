#include "core/diagnosis/repair.h"

#include "core/board/position.h"
#include "core/board/symmetry.h"
#include "core/engine/engine.h"

#include <algorithm>
#include <set>

namespace lowbit {
namespace {

/// Lists the grids that the user may have meant to type. Each has no clash, and one copying mistake
/// (a Slip, see repair.h) turns it into the grid that was typed.
class Suspects {
public:
    explicit Suspects(const Grid& typed) : typed_(typed) {
        for (const Cell cell : allCells)
            for (const Digit digit : typed.with(cell, std::nullopt).candidates(cell))
                add({typed[cell] ? Slip::WrongDigit : Slip::MissingClue, typed.with(cell, digit),
                     cell, cell});
        for (const Cell cell : typed.filled()) {
            add({Slip::ExtraClue, typed.with(cell, std::nullopt), cell, cell});
            addExchanges(cell);
        }
        for (const Cell cell : allCells) {
            addShift(cell, 1);
            addShift(cell, -1);
        }
        for (const Cell cell : allCells) {
            addDropped(cell);
            addDoubled(cell);
        }
    }

    std::vector<Repair> take() { return std::move(suspects_); }

private:
    void add(const Repair& repair) {
        if (repair.puzzle != typed_ && repair.puzzle.clashes().empty() &&
            seen_.insert(repair.puzzle.bytes()).second)
            suspects_.push_back(repair);
    }

    void addExchanges(Cell cell) {
        // Swap the cell's contents with the previous cell, the next cell, the cell above and the
        // cell below. The index is unsigned, so a value below 0 becomes huge. One comparison
        // therefore catches indexes that are too small as well as too large.
        for (const std::size_t index :
             {cell.index() - 1, cell.index() + 1, cell.index() - 9, cell.index() + 9}) {
            if (index >= cellCount)
                continue;
            const Cell other(index);
            add({typed_[other] ? Slip::SwappedClues : Slip::MisplacedClue,
                 typed_.with(cell, typed_[other]).with(other, typed_[cell]), cell, other});
        }
    }

    /// Takes the clues in `from` and in the rest of its row, shifts them by one cell, and adds the
    /// result to the list. If `by` is 1 they move right, which corrects a row where the user left
    /// out a blank. If `by` is -1 they move left, which corrects a row with an extra blank.
    void addShift(Cell from, int by) {
        const int row = from.row();
        Grid shifted = typed_;
        CellSet moving;
        for (int column = from.column(); column < 9; ++column) {
            shifted.clear({row, column});
            if (typed_[{row, column}])
                moving.insert({row, column});
        }
        for (const Cell cell : moving) {
            const int column = cell.column() + by;
            if (column < 0 || column > 8 || shifted[{row, column}])
                return;
            shifted.set({row, column}, typed_[cell]);
        }
        if (moving.empty())
            return;
        const Repair repair{
            Slip::ShiftedRow, shifted, moving.first(), {row, moving.first().column() + by}};
        add(repair);
        if (by < 0) // An extra blank may have pushed the last clue off the row.
            for (const Digit digit : shifted.candidates({row, 8}))
                add({repair.slip, shifted.with({row, 8}, digit), repair.cell, repair.other});
    }

    /// `lost` is a cell whose contents the mistake has removed from the typed grid. Adds the repair
    /// once with that cell blank, and once for each digit that the cell can take.
    void addWithAnyIn(Cell lost, const Repair& repair) {
        add(repair);
        for (const Digit digit : repair.puzzle.candidates(lost))
            add({repair.slip, repair.puzzle.with(lost, digit), repair.cell, repair.other, lost});
    }

    void addDropped(Cell dropped) {
        if (typed_[allCells.back()])
            return;
        Grid::Bytes cells = typed_.bytes();
        std::rotate(cells.begin() + dropped.index(), cells.end() - 1, cells.end());
        addWithAnyIn(dropped, {Slip::DroppedCell, Grid(cells), dropped, dropped});
    }

    void addDoubled(Cell extra) {
        if (typed_[extra] &&
            (extra.index() == 0 || typed_[Cell(extra.index() - 1)] != typed_[extra]))
            return;
        Grid::Bytes cells = typed_.with(extra, std::nullopt).bytes();
        std::rotate(cells.begin() + extra.index(), cells.begin() + extra.index() + 1, cells.end());
        addWithAnyIn(allCells.back(), {Slip::DoubledCell, Grid(cells), extra, extra});
        // In the editor, the cursor stays in the last cell. So the 82nd typed character overwrites
        // the 81st, and the lost cell is the second last cell instead of the last.
        std::swap(cells[79], cells[80]);
        addWithAnyIn(Cell(std::size_t{79}), {Slip::DoubledCell, Grid(cells), extra, extra});
    }

    Grid typed_;
    std::vector<Repair> suspects_;
    std::set<Grid::Bytes> seen_;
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
    const bool symmetric = hasSymmetry(pattern, Symmetry::Rotational) ||
                           hasSymmetry(pattern, Symmetry::Mirror) ||
                           hasSymmetry(pattern, Symmetry::Diagonal);
    const bool inventsAClue = repair.restored || (repair.slip == Slip::ShiftedRow &&
                                                  pattern.size() > typed.filled().size());
    return bySlip.at(static_cast<std::size_t>(repair.slip)) + (symmetric ? 0 : 30) +
           (inventsAClue ? 4 : 0);
}

} // namespace

std::vector<Repair> findRepairs(const Grid& typed, const Cancelled& cancelled) {
    if (typed.filled().size() + 1 < fewestCluesOfAPuzzle)
        return {};

    const std::vector<Repair> suspects = Suspects(typed).take();
    std::vector<Grid> grids(suspects.size());
    std::ranges::transform(suspects, grids.begin(), &Repair::puzzle);
    const std::vector<Answer> answers = solveAll(grids, {.limit = 2, .cancelled = cancelled});
    if (cancelled())
        return {};

    std::vector<Ranked> ranking;
    for (std::size_t index = 0; index < suspects.size(); ++index) {
        const Repair& repair = suspects[index];
        const auto isNeedless = [&](Cell cell) {
            return solve(repair.puzzle.with(cell, std::nullopt), 2).count == 1;
        };
        if (answers[index].count == 1 && !(repair.restored && isNeedless(*repair.restored)))
            ranking.push_back({doubtOf(repair, typed), repair});
    }
    std::ranges::stable_sort(ranking, {}, &Ranked::doubt);

    // A clue is redundant if the puzzle still has only one solution without it. Published puzzles
    // have few redundant clues. A wrong repair that happens to have one solution usually has many,
    // so redundant clues raise the doubt. Finding them means solving the puzzle once for each clue,
    // so only the most likely repairs are checked.
    const auto leaders = std::span(ranking).first(std::min<std::size_t>(ranking.size(), 32));
    for (Ranked& ranked : leaders) {
        const int spare = redundantClues(ranked.repair.puzzle).size();
        ranked.doubt += spare == 0 ? 0 : 8 + std::min(spare, 6);
    }
    std::ranges::stable_sort(leaders, {}, &Ranked::doubt);

    std::vector<Repair> repairs(ranking.size());
    std::ranges::transform(ranking, repairs.begin(), &Ranked::repair);
    return repairs;
}

} // namespace lowbit
