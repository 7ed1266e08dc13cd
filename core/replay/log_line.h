#pragma once

#include "core/board/board.h"

#include <QString>

#include <optional>

namespace lowbit {

/// A step as a user's solver program printed it in its output, the "log". At this stage it is not
/// known whether the program counts rows and columns from 0 or from 1.
struct LoggedStep {
    /// How the line names its cell.
    enum class Place : std::uint8_t {
        None,    ///< The line names no cell. Only an undo may do that.
        Numbers, ///< By row and column: `0 2`.
        Name,    ///< By name: `r1c3`.
        Index,   ///< By position in reading order: `20`.
    };
    /// How the line writes its digit.
    enum class Notation : std::uint8_t {
        Other, ///< The line has a letter, a blank, or no digit.
        Number,
        /// A placement of 0. It counts as an undo, unless the log counts its digits from 0.
        PlacedZero,
    };
    // A larger number in the log is stored as one of these values.
    static constexpr int largest = 255;
    static constexpr int largestDigit = 31;

    bool isUndo : 1 = false;
    Place place : 2 = Place::None;
    /// A hash of the line's verb. It is used to distinguish, for example, lines that say "undo"
    /// from lines that say "backtracking".
    std::uint8_t verb : 5 = 0;
    std::uint8_t row = 0;
    std::uint8_t column = 0;
    std::uint8_t digit : 5 = 0; ///< This is 0 if an undo names no digit.
    Notation notation : 2 = Notation::Other;

    /// For Place::Index, `row` and `column` hold the low and the high byte of the index.
    int index() const { return row + 256 * column; }
    void setDigit(int value) {
        digit = static_cast<unsigned>(std::min(value, largestDigit)) & 0x1FU;
    }
};

/// Returns the step that a line of a log describes, or nothing if the line is other output.
///
/// A step is a verb such as "place" or "undo", followed by numbers for the cell and the digit.
/// Examples are `place 0 2 4` and `Trying 4 at (0, 2)`. Only punctuation, or words such as "at" and
/// "row", may come between the verb and the numbers.
///
/// `placesByIndex` tells whether the log's placements name a cell by one number. If so, `undo 20 4`
/// means cell 20 and digit 4. Otherwise the two numbers of an undo are a row and a column.
///
/// If the symbols of `board` include letters, a digit may be a letter, as in `place 12 15 P`.
std::optional<LoggedStep> stepIn(QStringView line, bool placesByIndex, const Board& board = {});

/// Returns the text without the escape codes with which a program colours its output.
QString withoutColours(QString printed);

} // namespace lowbit
