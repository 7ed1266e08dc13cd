#pragma once

#include "core/formats/block.h"
#include "core/formats/lines.h"

#include <functional>
#include <variant>

namespace lowbit {

/// What one layout makes of the lines ahead. It says what each line that it takes is, so none is
/// dropped unseen. A layout that does not apply takes no line.
struct Reading {
    /// A grid, which may yet prove to belong to the puzzle before it, or a finished record.
    using Find = std::variant<Block, Record>;

    std::vector<LineRole> roles{}; ///< One for each line taken.
    std::vector<Find> finds{};
    bool isCertain = false; ///< It cannot have come about by chance, so no other layout counts.
    bool endsText = false;  ///< Nothing after it can be read.
    /// A layout that is in the middle of a long document goes on with this, to keep memory bounded.
    std::function<Reading(Lines&)> sequel{};
    bool startsDocument = false; ///< The lines after it make sense only to its sequel.

    bool applies() const { return !roles.empty(); }
    /// Whether the first thing that it found is unreadable.
    bool isFaulty() const {
        return !finds.empty() &&
               std::visit([](const auto& find) { return find.error.has_value(); }, finds.front());
    }
    /// Takes `count` more lines.
    Reading& take(std::size_t count, LineRole role) {
        roles.insert(roles.end(), count, role);
        return *this;
    }

    static Reading of(std::size_t lines, LineRole role, Find find) {
        Reading reading{std::vector(lines, role)};
        reading.finds.push_back(std::move(find));
        return reading;
    }
};

} // namespace lowbit
