#include "core/recording/step_builder.h"

namespace lowbit {

StepBuilder::StepBuilder(const Grid& clues, Recording& recording)
    : clues_(clues), grid_(clues), blanks_(static_cast<std::size_t>(clues.blanks().size())),
      recording_(&recording) {}

void StepBuilder::addClearedClues() {
    for (const auto& [clue, origin] : std::exchange(clearedClues_, {}))
        add(Step::Kind::Undo, clue, origin);
}

void StepBuilder::add(Step::Kind kind, Candidate candidate, const Origin& origin) {
    if (!clearedClues_.empty())
        addClearedClues();
    recording_->moves.emplace_back(kind, candidate);
    recording_->origins.push_back(origin);
}

void StepBuilder::place(Candidate candidate, const Origin& origin, std::size_t owner) {
    add(Step::Kind::Place, candidate, origin);
    grid_.set(candidate.cell, candidate.digit);
    placed_.push_back({candidate, owner});
}

void StepBuilder::undoNewest(const Origin& origin) {
    const Placed& newest = placed_.back();
    add(Step::Kind::Undo, newest.candidate, newest.cleared.value_or(newest.left.value_or(origin)));
    grid_.clear(newest.candidate.cell);
    placed_.pop_back();
}

/// Undoes the digit at this depth. The newer digits must be undone first. If the program still uses
/// some of the newer digits, they are then placed again.
void StepBuilder::undoFrom(std::size_t depth, const Origin& origin) {
    std::vector<Placed> kept;
    while (placed_.size() > depth) {
        if (placed_.size() > depth + 1 && !placed_.back().cleared && !placed_.back().left)
            kept.insert(kept.begin(), placed_.back());
        undoNewest(origin);
    }
    for (const Placed& again : kept)
        place(again.candidate, origin, again.owner);
}

/// Returns the depth of the oldest digit that the program must have given up, if it now places
/// `next`. If there is no such digit, returns the number of placed digits.
std::size_t StepBuilder::firstGivenUp(Candidate next) const {
    const auto isGivenUp = [&](const Placed& one) {
        return one.cleared || one.candidate.cell == next.cell ||
               (one.left && one.candidate.digit == next.digit &&
                clues_.board().peersOf(next.cell).contains(one.candidate.cell));
    };
    return static_cast<std::size_t>(std::ranges::find_if(placed_, isGivenUp) - placed_.begin());
}

void StepBuilder::write(Cell cell, std::optional<Digit> digit, const Origin& origin,
                        std::size_t owner) {
    if (const std::optional<Digit> clue = clues_[cell]) {
        // A program may check a clue by clearing it and putting it back, so a clear is held back.
        if (!digit)
            clearedClues_.emplace_back(Candidate{cell, *clue}, origin);
        else if (digit == clue)
            std::erase_if(clearedClues_,
                          [cell](const auto& one) { return one.first.cell == cell; });
        else // This step is illegal, and the check of the steps will say so.
            add(Step::Kind::Place, {cell, *digit}, origin);
        return;
    }
    const auto holder =
        grid_[cell] ? std::ranges::find_if(
                          placed_, [cell](const Placed& one) { return one.candidate.cell == cell; })
                    : placed_.end();
    if (digit) {
        if (holder != placed_.end() && grid_[cell] == digit && !holder->left && !holder->cleared)
            return;
        if (holder != placed_.end() && !holder->left && !holder->cleared)
            holder->cleared = origin;
        undoFrom(firstGivenUp({cell, *digit}), origin);
        place({cell, *digit}, origin, owner);
    } else if (holder != placed_.end()) {
        holder->cleared = origin;
        // If a newer digit is still in use, the program will probably clear that digit next.
        if (std::all_of(holder, placed_.end(), [&](const Placed& one) {
                return one.cleared || (one.left && !holder->left);
            }))
            undoFrom(static_cast<std::size_t>(holder - placed_.begin()), origin);
        while (!placed_.empty() && placed_.back().cleared)
            undoNewest(origin);
    }
}

void StepBuilder::moveTo(const Grid& board, const Origin& origin, std::size_t owner) {
    const auto differs = [&board](const Placed& one) {
        return board[one.candidate.cell] != one.candidate.digit;
    };
    while (std::ranges::any_of(placed_, differs))
        undoNewest(origin);
    for (const Cell cell : clues_.board().cells())
        if (board[cell] != grid_[cell])
            write(cell, board[cell], origin, owner);
}

void StepBuilder::leave(std::size_t depth, const Origin& origin) {
    for (auto one = placed_.rbegin(); one != placed_.rend() && (one->left || one->owner >= depth);
         ++one)
        if (!one->left)
            one->left = origin;
}

void StepBuilder::finish() {
    addClearedClues();
    while (!placed_.empty() && (placed_.back().left || placed_.back().cleared))
        undoNewest({});
}

} // namespace lowbit
