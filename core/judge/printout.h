#pragma once

#include "core/board/grid.h"

#include <QByteArray>

#include <span>
#include <vector>

namespace lowbit {

/// Finds the grids in a program's output, among whatever else it printed.
///
/// We know the puzzle, so its answer is any run of 81 printed cells that matches its clues. This
/// finds the answer after a prompt and with any spacing. If the layout has other numbers in it,
/// such as row labels, the text goes to the Reader of core/formats instead.
class Printout {
public:
    explicit Printout(const QByteArray& coloured);

    /// Returns how many of the puzzles, counting from the first, have their solutions in the output
    /// in the right order.
    std::size_t solvedOf(std::span<const Grid> puzzles) const;
    /// Returns the program's answer to the puzzle, looking only after the solutions of the puzzles
    /// in `before`. It prefers the last grid that resembles the puzzle but differs from it, then
    /// the unchanged puzzle, and then any grid.
    std::optional<Grid> answerTo(const Grid& puzzle, std::span<const Grid> before = {}) const;
    bool saysNoSolution() const { return saysNoSolution_; }

private:
    /// A sequence of printed cells. A grid may start at any multiple of `stride`.
    struct Cells {
        std::vector<std::uint8_t> values{};
        std::size_t stride = 1;

        Grid gridAt(std::size_t start) const;
        /// Returns the first position, at or after `from`, of a grid that differs from the puzzle
        /// in at most `slack` clues.
        std::optional<std::size_t> find(const Grid& puzzle, std::size_t from, int slack) const;
        bool undoesSolution(const Grid& puzzle) const;
        /// Returns how many of the puzzles are solved in order, and where the last solution ends.
        std::pair<std::size_t, std::size_t> solved(std::span<const Grid> puzzles) const;
    };

    const Cells& read() const;

    QByteArray text_; ///< The output without prompts and other lines of words.
    Cells printed_;
    /// The grids that the Reader finds in `text_`. They are computed on first use.
    mutable std::optional<Cells> read_;
    bool saysNoSolution_ = false;
};

} // namespace lowbit
