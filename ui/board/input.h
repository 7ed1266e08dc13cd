#pragma once

#include "core/board/digit.h"

#include <QChar>

#include <optional>

class QKeyEvent;

namespace lowbit {

/// A request to the board, such as "write a 5". It is the same whether it came from the keyboard,
/// an input method, the mouse or the digit pad.
struct Input {
    enum class Kind : std::uint8_t {
        Digit,
        Mark,  ///< A right click, which pencils in the candidate under the pointer.
        Blank, ///< 0 or a dot.
        Space,
        Backspace,
        Delete,
        NextRow,       ///< Enter.
        ShiftRowRight, ///< Insert.
        ShiftRowLeft,  ///< Shift+Delete.
    };
    Kind kind = Kind::Blank;
    Digit digit{}; ///< Used by the kinds Digit and Mark.

    /// Both return nothing for a key that means nothing to the board.
    static std::optional<Input> of(QChar character);
    static std::optional<Input> of(const QKeyEvent& event);
};

} // namespace lowbit
