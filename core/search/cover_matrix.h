#pragma once

// Sudoku as an exact cover problem. The matrix has a column for each thing that the puzzle needs,
// and a row for each candidate. A row has a 1 in each column whose need the candidate would meet:
//
//                  r1c1  r1c3   row 1: 4   column 1: 4   box 1: 4
//     r1c1 = 4       1            1            1            1
//     r1c3 = 4             1      1
//
// A placement "covers" the columns of its row, one after another. Covering a column removes every
// row that has a 1 in it. An undo "uncovers" the same columns in the opposite order.
//
// The search does not keep such a matrix. It is worked out from the search's grid, to be shown.

#include "core/search/moment.h"

namespace lowbit {

struct CoverMatrix {
    using ColumnIndex = std::size_t;

    /// The need of a cell for a digit, or the need of a unit for one particular digit.
    struct Column {
        std::optional<Unit> unit{};
        Cell cell{};   ///< Used if there is no unit.
        Digit digit{}; ///< Used if there is a unit.
        bool isCovered = false;
        int openRows = 0; ///< How many rows that are not removed have a 1 here.
    };
    struct Row {
        enum class State : std::uint8_t { Open, Removed, Chosen };
        Candidate candidate{};
        std::vector<ColumnIndex> columns{};
        State state = State::Open;
        bool hasJustChanged = false; ///< The latest column has removed or restored this row.
    };

    Board board{};
    /// The needs that the clues do not meet: first those of the cells, and then those of the units.
    std::vector<Column> columns{};
    std::vector<Row> rows{};

    std::optional<Step> step{}; ///< The last step of the search.
    std::vector<ColumnIndex>
        changing{};                    ///< The columns of that step, in the order of their change.
    std::size_t done = 0;              ///< How many of these columns have changed so far.
    std::optional<ColumnIndex> next{}; ///< The column that the search works on after the step.

    /// Returns the matrix when the last step has changed `done` of its columns, or all of them.
    static CoverMatrix of(const Moment& moment, std::size_t done = SIZE_MAX);

    /// Returns the column that has just been covered or uncovered.
    std::optional<ColumnIndex> latest() const {
        return done > 0 ? std::optional(changing[done - 1]) : std::nullopt;
    }
    /// Returns whether the row was removed by an earlier step than the last.
    bool wasRemovedEarlier(const Row& row) const;
};

} // namespace lowbit
