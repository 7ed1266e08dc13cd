#include "core/diagnosis/repair.h"

#include "core/board/position.h"
#include "core/board/symmetry.h"
#include "core/engine/engine.h"

#include <algorithm>
#include <set>

namespace lowbit {
namespace {

/// Lists every grid without clashes that one slip could have turned into the typed grid.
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
        // The neighbours in reading order, and the cells above and below. An index before the first
        // cell wraps around to a huge number, so one test rejects both ends.
        for (const std::size_t index :
             {cell.index() - 1, cell.index() + 1, cell.index() - 9, cell.index() + 9}) {
            if (index >= cellCount)
                continue;
            const Cell other(index);
            add({typed_[other] ? Slip::SwappedClues : Slip::MisplacedClue,
                 typed_.with(cell, typed_[other]).with(other, typed_[cell]), cell, other});
        }
    }

    /// Moves the clues from `from` to the end of its row by one cell. This repairs a row in which
    /// one blank too few (`by` is 1) or too many (`by` is -1) was typed.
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

    /// Adds the repair with the cell `lost` left blank, and with each possible digit in that cell.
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
        // In the editor the cursor stops in the last cell, so an 82nd key overwrites the 81st.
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

/// Scores a repair by how rare its slip is. A symmetric pattern of clues counts strongly in its
/// favour, because puzzle makers like symmetry and it hardly ever arises by chance.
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

    // Published puzzles have few redundant clues, while a grid that is unique by accident tends to
    // have many. Finding them costs one solve for each clue, so only the best repairs are checked.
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
