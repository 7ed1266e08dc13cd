#pragma once

#include "core/board/board.h"

#include <QChar>

#include <optional>

class QKeyEvent;

namespace lowbit {

/// A request to the board, such as "write a 5". It is the same whether it came from the keyboard,
/// an input method, the mouse or the digit pad.
struct Input {
    enum class Kind : std::uint8_t {
        Digit,
        Mark,  ///< A right click, which adds or removes the pencil mark under the pointer.
        Blank, ///< The key 0, a dot or a dash, which leaves the cell empty.
        Space,
        Backspace,
        Delete,
        NextRow,       ///< The Enter key.
        ShiftRowRight, ///< The Insert key.
        ShiftRowLeft,  ///< Shift+Delete.
    };
    Kind kind = Kind::Blank;
    Digit digit{}; ///< Used by the kinds Digit and Mark.

    /// These two functions return nothing for a character or key that the board does not use. A
    /// board that is written in numbers takes the letters A to G for 10 to 16, so that each cell
    /// needs only one key.
    static std::optional<Input> of(QChar character, const Board& board);
    static std::optional<Input> of(const QKeyEvent& event, const Board& board);
};

} // namespace lowbit
