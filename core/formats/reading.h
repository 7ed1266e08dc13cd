#pragma once

#include "core/formats/lines.h"
#include "core/formats/raw_grid.h"

#include <functional>
#include <variant>

namespace lowbit {

/// The result of trying one layout on the next lines. The layout gives a role to each line that it
/// takes (uses up), so that no line is lost unnoticed. A layout that does not apply takes no line.
struct Reading {
    /// Either a grid, which may turn out to belong to the puzzle before it, or a finished record.
    using Result = std::variant<RawGrid, Record>;

    std::vector<LineRole> roles{}; ///< One role for each line taken.
    std::vector<Result> results{};
    /// True if the layout cannot have matched by chance. No other layout is tried then.
    bool isCertain = false;
    bool endsText = false; ///< The rest of the text cannot be read.
    /// If set, this function is tried first on the next lines. It reads a long document in pieces.
    std::function<Reading(Lines&)> continuation{};
    bool startsDocument = false; ///< Only the continuation can understand the lines that follow.

    bool applies() const { return !roles.empty(); }
    /// Whether the first result is unreadable.
    bool isFaulty() const {
        return !results.empty() &&
               std::visit([](const auto& result) { return result.error.has_value(); },
                          results.front());
    }
    /// Takes `count` more lines, and gives them this role.
    Reading& take(std::size_t count, LineRole role) {
        roles.insert(roles.end(), count, role);
        return *this;
    }

    /// Returns a reading of one line, after which the text cannot be read any further.
    static Reading stoppedBy(ReadError::Cause cause, LineNumber line) {
        return {{LineRole::Code}, {Record::unreadable({cause, line})}, true, true};
    }
    static Reading of(std::size_t lines, LineRole role, Result result) {
        Reading reading{std::vector(lines, role)};
        reading.results.push_back(std::move(result));
        return reading;
    }
};

} // namespace lowbit
