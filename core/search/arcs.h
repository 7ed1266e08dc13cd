#pragma once

// Arc consistency removes candidates without placing any digit.
//
// An "arc" leads from an empty cell to one of its empty peers. To "revise" the arc means to remove
// from the cell every candidate that would leave the peer with none. In Sudoku that happens only if
// the peer has a single candidate, so only the arcs to such peers are put in the queue:
//
//     r1c3 {1,4} --> r2c4 {4}      The revision removes 4 from r1c3.
//     r1c1 {1,4} --> r1c3 {1}      So r1c3 has one candidate, and its arcs join the queue.
//
// This is the algorithm AC-3. It ends when the queue is empty, or when a cell has no candidate.

#include "core/search/masks.h"

namespace lowbit {

/// The candidates that arc consistency leaves. A set of candidates is also called a "domain".
template <typename GridType>
class Domains {
public:
    /// Runs the algorithm. It calls `onSingle(cell)` when the arcs to a cell join the queue, and
    /// `onRevise(cell, peer, left)` after each revision.
    template <typename OnSingle, typename OnRevise>
    Domains(const Masks<GridType>& grid, OnSingle onSingle, OnRevise onRevise) {
        // The queue holds cells. Each stands for all the arcs that lead to it.
        std::array<Cell, mostCells> queue;
        std::size_t end = 0;
        for (const Cell cell : grid.blanks())
            if ((left_[cell.index()] = grid.candidates(cell)).empty() && !emptied_)
                emptied_ = cell;
        for (const Cell cell : grid.blanks())
            if (!emptied_ && !left_[cell.index()].hasSeveral())
                onSingle(queue[end++] = cell);

        for (std::size_t next = 0; next < end; ++next) {
            const Cell peer = queue[next];
            for (const Cell cell : grid.board().peersOf(peer) & grid.blanks()) {
                DigitSet& left = left_[cell.index()];
                const bool hadSeveral = left.hasSeveral();
                left -= left_[peer.index()];
                if (hadSeveral && !left.hasSeveral())
                    onSingle(queue[end++] = cell);
                onRevise(cell, peer, left);
                if (left.empty()) {
                    emptied_ = cell;
                    return;
                }
            }
        }
    }
    explicit Domains(const Masks<GridType>& grid)
        : Domains(grid, [](Cell) {}, [](Cell, Cell, DigitSet) {}) {}

    DigitSet operator[](Cell cell) const { return left_[cell.index()]; }
    /// Returns the cell that has no candidate left, if the algorithm has ended at such a cell.
    std::optional<Cell> emptied() const { return emptied_; }

private:
    static constexpr std::size_t mostCells = Masks<GridType>::BoardType::mostCells;

    std::array<DigitSet, mostCells> left_{};
    std::optional<Cell> emptied_;
};

} // namespace lowbit
