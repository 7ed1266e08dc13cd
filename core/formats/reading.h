#pragma once

#include "core/formats/lines.h"
#include "core/formats/raw_grid.h"
#include "core/formats/sized_grid.h"

#include <functional>
#include <variant>

namespace lowbit {

/// The result of trying to read the next lines in one layout. To "take" a line means to consume it.
/// Each line that is taken gets a LineRole, such as Row or Border, so that no line is skipped
/// without a reason. If the lines are not in this layout, no line is taken and applies() is false.
struct Reading {
    /// Either a finished record, or a grid whose meaning is not known yet. Such a grid may be a new
    /// puzzle, or the solution of the previous puzzle, or progress on that puzzle.
    using Result = std::variant<RawGrid, Record, SizedGrid>;

    std::vector<LineRole> roles{}; ///< One role for each line taken.
    std::vector<Result> results{};
    /// True if the lines are certainly in this layout. No other layout is tried then.
    bool isCertain = false;
    bool endsText = false; ///< The rest of the text cannot be read.
    /// If set, this function is tried on the following lines before any layout is tried. In this
    /// way a long table or XML document is read one line at a time.
    std::function<Reading(Lines&)> continuation{};
    /// True if the following lines belong to the same document, so that only `continuation` can
    /// read them correctly.
    bool startsDocument = false;

    /// True if the lines hold no words, so that they cannot name a variant.
    bool holdsOnlyCells = false;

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
