#include "ui/board/input.h"

#include <QKeyEvent>

namespace lowbit {

std::optional<Input> Input::of(QChar character, const Board& board) {
    // Normalising turns the wide letters of Chinese input methods into the usual ones.
    const QString text = character.isDigit() ? QString::number(character.digitValue())
                         : character.isLetter()
                             ? QString(character).normalized(QString::NormalizationForm_KC)
                             : QString(character);
    const Board keys =
        board.symbols() == Symbols::Numbers ? board.withSymbols(Symbols::Digits) : board;
    if (const std::optional<Digit> digit = keys.digitOf(text.toStdString()))
        return Input{Kind::Digit, *digit};
    // A comma counts as a dot, because in many countries the number pad's decimal key types a
    // comma.
    if (text == "0" || QStringView(u".,。．").contains(character) ||
        (text == "-" && board.size() > 9))
        return Input{Kind::Blank};
    if (character.isSpace() && character.isPrint())
        return Input{Kind::Space};
    return std::nullopt;
}

std::optional<Input> Input::of(const QKeyEvent& event, const Board& board) {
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
        return event.text().size() == 1 ? of(event.text().front(), board) : std::nullopt;
    }
}

} // namespace lowbit
