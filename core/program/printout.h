#pragma once

#include "core/board/grid.h"

#include <QByteArray>

#include <span>
#include <vector>

namespace lowbit {

/// Finds the grids in a program's output, among whatever else it printed.
///
/// The puzzle is known, so we look in the output for consecutive cells that match its clues.
/// This finds the answer even after a prompt, and with any spacing. It fails if other numbers, such
/// as row labels, are printed between the cells. In that case the class Reader
/// (core/formats/reader.h) parses the text, if the board is classic.
class Printout {
public:
    /// `board` is the board of an InputForm. All puzzles in later calls must be on that board.
    explicit Printout(const QByteArray& coloured, const Board& board = {});

    /// Looks for the solutions of the puzzles in the output, in order. Returns how many solutions
    /// it finds before the first one that is missing.
    std::size_t solvedOf(std::span<const Grid> puzzles) const;
    /// Returns the wrong answer that the program printed for the puzzle, or nothing if it printed
    /// no grid. Call this only if solvedOf() has found the puzzle unsolved, or if the puzzle has no
    /// solution. For a correctly solved puzzle, it may return the puzzle itself and not the
    /// solution.
    ///
    /// It looks only at the output after the solutions of the puzzles in `before`. Its first choice
    /// is the last grid that matches at least three quarters of the clues and is not the unchanged
    /// puzzle. Its second choice is the last other grid that the Reader finds, and its third choice
    /// is the unchanged puzzle.
    std::optional<Grid> answerTo(const Grid& puzzle, std::span<const Grid> before = {}) const;
    bool saysNoSolution() const { return saysNoSolution_; }
    bool hasFewCells() const { return printed_.values.size() < board_.cellCount() / 2; }

private:
    /// The cells in the output, as one long list. A grid may start at any index that is a multiple
    /// of `stride`.
    struct Cells {
        std::vector<std::uint8_t> values{};
        std::size_t stride = 1;

        Grid gridAt(std::size_t start, const Board& board) const;
        /// Returns the first index, at or after `from`, where a grid starts that differs from the
        /// puzzle in at most `slack` clues.
        std::optional<std::size_t> find(const Grid& puzzle, std::size_t from, int slack) const;
        bool undoesSolution(const Grid& puzzle) const;
        std::optional<Grid> falseSolutionOf(const Grid& puzzle) const;
        /// Returns how many of the puzzles are solved in order, and the index just after the last
        /// of these solutions.
        std::pair<std::size_t, std::size_t> solved(std::span<const Grid> puzzles) const;
    };

    const Cells& read() const;

    Board board_;
    QByteArray text_; ///< The output without its prompts and debugging lines.
    Cells printed_;
    /// The last digits of each line that has enough digits for a row. This view of the output finds
    /// a solution whose rows have labels, or whose frame is drawn with dots or underscores.
    Cells rows_;
    /// The grids that the layout of `text_` shows, whatever their clues are. read() fills this in
    /// when it is first called.
    mutable std::optional<Cells> read_;
    bool saysNoSolution_ = false;
};

} // namespace lowbit
