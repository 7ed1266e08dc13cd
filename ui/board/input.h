#pragma once

#include "core/board/digit.h"

#include <QChar>

#include <optional>

class QKeyEvent;

namespace lowbit {

/// What a person asks of the board, by whatever key, layout, input method or button.
struct Input {
    enum class Kind : std::uint8_t {
        Digit,
        Mark, ///< A click on a candidate's place.
        Blank,
        Space,
        Backspace,
        Delete,
        NextRow,
        OpenGap,
        CloseGap,
    };
    Kind kind = Kind::Blank;
    Digit digit{};

    static std::optional<Input> of(QChar character);
    static std::optional<Input> of(const QKeyEvent& event);
};

} // namespace lowbit
