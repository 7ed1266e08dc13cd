#include "core/search/cover_matrix.h"

#include <algorithm>

namespace lowbit {
namespace {

using ColumnIndex = CoverMatrix::ColumnIndex;

/// Finds the column of each need.
struct ColumnFinder {
    Board board;
    PerCell<ColumnIndex> ofCells{};
    std::vector<PerDigit<ColumnIndex>> ofUnits{board.units().size()};

    ColumnIndex of(const Node& node) const {
        const std::optional<Unit> unit = node.unit();
        return unit ? ofUnits[board.indexOf(*unit)][node.digit()] : ofCells[node.cell()];
    }
    std::vector<ColumnIndex> of(Candidate candidate) const {
        std::vector columns{ofCells[candidate.cell]};
        for (const Unit unit : board.unitsOf(candidate.cell))
            columns.push_back(ofUnits[board.indexOf(unit)][candidate.digit]);
        return columns;
    }
};

/// Adds the columns and rows of the puzzle that the search has started from.
ColumnFinder addPuzzle(CoverMatrix& matrix, const Search& search) {
    Grid clues = search.grid();
    for (const Node& node : search.path())
        clues.clear(node.last().cell);
    ColumnFinder finder{matrix.board};
    for (const Cell cell : clues.blanks()) {
        finder.ofCells[cell] = matrix.columns.size();
        matrix.columns.push_back({.cell = cell});
    }
    for (const Unit unit : matrix.board.units()) {
        for (const Digit digit : clues.freeIn(unit)) {
            finder.ofUnits[matrix.board.indexOf(unit)][digit] = matrix.columns.size();
            matrix.columns.push_back({.unit = unit, .digit = digit});
        }
    }
    for (const Cell cell : clues.blanks())
        for (const Digit digit : clues.candidates(cell) - search.masks().excludedFrom(cell))
            matrix.rows.push_back({{cell, digit}, finder.of(Candidate{cell, digit})});
    return finder;
}

void markRows(CoverMatrix& matrix, const Search& search) {
    using State = CoverMatrix::Row::State;
    for (CoverMatrix::Row& row : matrix.rows) {
        const auto isCoveredElsewhere = [&](ColumnIndex column) {
            return matrix.columns[column].isCovered && column != matrix.latest();
        };
        const bool hasLatest =
            matrix.latest() && std::ranges::count(row.columns, matrix.latest()) > 0;
        row.hasJustChanged = hasLatest && std::ranges::none_of(row.columns, isCoveredElsewhere);
        const bool isRemoved = std::ranges::any_of(
            row.columns, [&](ColumnIndex column) { return matrix.columns[column].isCovered; });
        row.state = search.masks()[row.candidate.cell] == row.candidate.digit ? State::Chosen
                    : isRemoved                                               ? State::Removed
                                                                              : State::Open;
        for (const ColumnIndex column : row.columns)
            matrix.columns[column].openRows += isRemoved ? 0 : 1;
    }
}

} // namespace

CoverMatrix CoverMatrix::of(const Moment& moment, std::size_t done) {
    const Search& search = moment.search();
    CoverMatrix matrix{.board = search.board(), .step = moment.lastStep()};
    const ColumnFinder finder = addPuzzle(matrix, search);
    for (const Node& node : search.path())
        for (const ColumnIndex column : finder.of(node.last()))
            matrix.columns[column].isCovered = true;

    if (const std::optional<Step> step = matrix.step) {
        const bool covers = step->kind == Step::Kind::Place;
        matrix.changing = finder.of(Candidate{step->cell, step->digit});
        // The column that the search has chosen is covered first, and uncovered last.
        const ColumnIndex chosen = finder.of(covers ? search.path().back() : search.pending());
        std::ranges::stable_partition(matrix.changing,
                                      [chosen](ColumnIndex one) { return one == chosen; });
        if (!covers)
            std::ranges::reverse(matrix.changing);
        matrix.done = std::min(done, matrix.changing.size());
        for (const ColumnIndex column : std::span(matrix.changing).subspan(matrix.done))
            matrix.columns[column].isCovered = !covers;
    }
    if (matrix.done == matrix.changing.size() && !search.finished() && !search.atSolution())
        matrix.next = finder.of(search.pending());
    markRows(matrix, search);
    return matrix;
}

bool CoverMatrix::wasRemovedEarlier(const Row& row) const {
    return std::ranges::any_of(row.columns, [this](ColumnIndex column) {
        return columns[column].isCovered && std::ranges::count(changing, column) == 0;
    });
}

} // namespace lowbit
