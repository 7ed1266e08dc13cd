#pragma once

#include "core/board/grid.h"

#include <QByteArray>

#include <span>
#include <vector>

namespace lowbit {

/// The grids in a program's output, whatever else it printed.
///
/// The puzzle is known, so its answer is wherever 81 cells in a row line up with its clues. That
/// finds it behind a prompt and in any spacing. Layouts with other numbers in them, such as row
/// labels, go to the Reader.
class Printout {
public:
    explicit Printout(const QByteArray& coloured);

    /// How many of the puzzles, from the first, have their solutions in it in that order.
    std::size_t solvedOf(std::span<const Grid> puzzles) const;
    /// What it gives for the puzzle, after the solutions of those before it: the last grid that is
    /// like the puzzle and fuller, or else the puzzle as it was, or else any grid.
    std::optional<Grid> answerTo(const Grid& puzzle, std::span<const Grid> before = {}) const;
    bool saysNoSolution() const { return saysNoSolution_; }

private:
    /// Cells from end to end, in which a grid may start at any multiple of `stride`.
    struct Cells {
        std::vector<std::uint8_t> values{};
        std::size_t stride = 1;

        Grid gridAt(std::size_t start) const;
        /// The first start from `from` on at which at most `slack` of the clues differ.
        std::optional<std::size_t> find(const Grid& puzzle, std::size_t from, int slack) const;
        bool takesApart(const Grid& puzzle) const;
        /// How many of the puzzles are solved in turn, and where the last solution ends.
        std::pair<std::size_t, std::size_t> solved(std::span<const Grid> puzzles) const;
    };

    const Cells& read() const;

    QByteArray text_; ///< Without the lines that are only words.
    Cells printed_;
    mutable std::optional<Cells> read_; ///< The Reader's grids, once they are needed.
    bool saysNoSolution_ = false;
};

} // namespace lowbit
