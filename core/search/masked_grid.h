#pragma once

#include "core/search/masks.h"

#include <variant>
#include <vector>

namespace lowbit {

/// Masks (see masks.h) that remember what they need to undo each placement.
template <typename GridType>
struct UndoableMasks {
    using CellSet = typename Masks<GridType>::CellSet;

    Masks<GridType> masks;
    /// For each filled cell, the peers that lost a candidate through its digit.
    typename Masks<GridType>::BoardType::template PerCell<CellSet> affectedPeers{};

    void place(Candidate candidate, Counting counting) {
        affectedPeers[candidate.cell] = masks.place(candidate, counting);
    }
    void undo(Candidate candidate, Counting counting) {
        masks.undo(candidate, affectedPeers[candidate.cell], counting);
    }
};

/// The masks of a grid on any board. On the classic board it uses the smaller and faster types.
/// masks.h describes the functions.
class MaskedGrid {
public:
    explicit MaskedGrid(const Givens& puzzle) : state_(stateFor(puzzle)) {}

    /// Calls `work` with the UndoableMasks. A loop that must be fast runs inside one such call.
    template <typename Work>
    decltype(auto) change(Work work) {
        auto* small = std::get_if<0>(&state_);
        return small != nullptr ? work(*small) : work(std::get_if<1>(&state_)->front());
    }
    /// Calls `work` with the Masks.
    template <typename Work>
    auto read(Work work) const {
        const auto* small = std::get_if<0>(&state_);
        return small != nullptr ? work(small->masks) : work(std::get_if<1>(&state_)->front().masks);
    }

    Board board() const {
        const auto* other = std::get_if<1>(&state_);
        return other != nullptr ? other->front().masks.board() : Board();
    }
    Grid grid() const {
        return read([](const auto& masks) { return Grid(masks.grid()); });
    }
    std::optional<Digit> operator[](Cell cell) const {
        return read([=](const auto& masks) { return masks.grid()[cell]; });
    }
    bool isFull() const {
        return read([](const auto& masks) { return masks.blanks().empty(); });
    }
    /// The grid must not be full.
    Cell firstBlank() const {
        return read([](const auto& masks) { return masks.blanks().first(); });
    }
    CellSet blanks() const {
        return read([](const auto& masks) { return CellSet(masks.blanks()); });
    }
    DigitSet freeIn(Unit unit) const {
        return read([=](const auto& masks) { return masks.freeIn(unit); });
    }
    DigitSet excludedFrom(Cell cell) const {
        return read([=](const auto& masks) { return masks.excludedFrom(cell); });
    }
    DigitSet candidates(Cell cell) const {
        return read([=](const auto& masks) { return masks.candidates(cell); });
    }
    int emptyPeers(Cell cell) const {
        return read([=](const auto& masks) { return masks.emptyPeers(cell); });
    }
    CellSet fewestCandidates() const {
        return read([](const auto& masks) { return CellSet(masks.fewestCandidates()); });
    }
    int costOf(Candidate candidate) const {
        return read([=](const auto& masks) { return masks.costOf(candidate); });
    }
    Node nodeFor(Cell cell) const { return {cell, candidates(cell)}; }
    Node nodeFor(Unit unit, Digit digit) const {
        return read([=](const auto& masks) { return masks.nodeFor(unit, digit); });
    }

    void place(Candidate candidate, Counting counting) {
        change([=](auto& state) { state.place(candidate, counting); });
    }
    void undo(Candidate candidate, Counting counting) {
        change([=](auto& state) { state.undo(candidate, counting); });
    }
    void setClashingDigit(Cell cell, std::optional<Digit> digit) {
        change([=](auto& state) { state.masks.setClashingDigit(cell, digit); });
    }

private:
    /// The vector has one item. It keeps the larger masks out of this object, because History
    /// stores thousands of copies of a search.
    using State = std::variant<UndoableMasks<classic::Grid>, std::vector<UndoableMasks<Grid>>>;

    static State stateFor(const Givens& puzzle) {
        if (const std::optional<classic::Grid> clues = classic::Grid::from(puzzle.clues))
            return UndoableMasks<classic::Grid>{{*clues, puzzle.excluded}};
        return std::vector{UndoableMasks<Grid>{{puzzle.clues, puzzle.excluded}}};
    }

    State state_;
};

} // namespace lowbit
