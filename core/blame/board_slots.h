#pragma once

#include "core/recording/execution.h"

#include <unordered_map>

namespace lowbit {

/// Knows which slots of an Execution are the cells of a board.
class BoardSlots {
public:
    /// Finds every list or dictionary that holds the clues when the search begins, and every later
    /// copy.
    BoardSlots(const Execution& run, const Grid& clues);

    std::optional<Cell> cellOf(SlotIndex slot) const {
        const auto found = cells_.find(slot);
        return found == cells_.end() ? std::nullopt : std::optional(found->second);
    }
    /// Returns false if the board stores its first digit as the number 0.
    bool countsFromOne() const { return countsFromOne_; }

private:
    void addIfBoard(const Execution& run, const Grid& clues, ObjectIndex list, VisitIndex time);

    bool countsFromOne_ = true;
    std::unordered_map<SlotIndex, Cell> cells_;
};

} // namespace lowbit
