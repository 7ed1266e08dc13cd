#pragma once

#include <QString>

#include <optional>

namespace lowbit {

/// A step as a program printed it, before it is known whether rows and columns count from 0 or 1.
struct LoggedStep {
    enum class Place : std::uint8_t {
        None,    ///< A bare undo.
        Numbers, ///< `0 2`
        Name,    ///< `r1c3`
        Index,   ///< `20`, in reading order.
    };
    static constexpr std::uint8_t largest = 255; ///< Stands for any number from there on.

    bool isUndo : 1 = false;
    Place place : 2 = Place::None;
    std::uint8_t verb : 5 = 0; ///< A hash, to tell the kinds of line in a log apart.
    std::uint8_t row = 0;      ///< Or the index.
    std::uint8_t column = 0;
    std::uint8_t digit = 0; ///< 0 if an undo names none.
};

/// The step that a line of a log tells of. None if it is other output.
///
/// A step is a verb such as "place" or "undo", followed by its numbers with only punctuation or
/// words such as "at" and "row" between them. `undo 20 4` is a cell's index and a digit only in a
/// log that places by index.
std::optional<LoggedStep> stepIn(QStringView line, bool placesByIndex);

/// Without the escape codes with which a program colours its output.
QString withoutColours(QString printed);

} // namespace lowbit
