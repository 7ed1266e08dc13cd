#include "ui/board/input.h"

#include <QKeyEvent>

namespace lowbit {

std::optional<Input> Input::of(QChar character) {
    if (character.isDigit() && character.digitValue() > 0)
        return Input{Kind::Digit, Digit(character.digitValue())};
    // A comma counts as a dot, because in many countries the number pad's decimal key types a
    // comma.
    if (character.isDigit() || QStringView(u".,。．").contains(character))
        return Input{Kind::Blank};
    if (character.isSpace() && character.isPrint())
        return Input{Kind::Space};
    return std::nullopt;
}

std::optional<Input> Input::of(const QKeyEvent& event) {
    // Shift is allowed, because a French (AZERTY) keyboard needs Shift for every digit.
    if (event.modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier | Qt::MetaModifier))
        return std::nullopt;
    switch (event.key()) {
    case Qt::Key_Backspace:
        return Input{Kind::Backspace};
    case Qt::Key_Delete:
        return Input{event.modifiers().testFlag(Qt::ShiftModifier) ? Kind::ShiftRowLeft
                                                                   : Kind::Delete};
    case Qt::Key_Insert:
        return event.matches(QKeySequence::Paste) ? std::nullopt
                                                  : std::optional(Input{Kind::ShiftRowRight});
    case Qt::Key_Return:
    case Qt::Key_Enter:
        return Input{Kind::NextRow};
    default:
        return event.text().size() == 1 ? of(event.text().front()) : std::nullopt;
    }
}

} // namespace lowbit
