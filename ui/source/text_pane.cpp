#include "ui/source/text_pane.h"

#include "ui/theme/fonts.h"

namespace lowbit {

TextPane::TextPane(const QString& accessibleName) {
    setAccessibleName(accessibleName);
    setFont(scaledFont(codeFont(font()), 0.95));
    setReadOnly(true);
    setTextInteractionFlags(Qt::TextSelectableByMouse | Qt::TextSelectableByKeyboard);
    setFrameShape(NoFrame);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    setMinimumHeight(4 * fontMetrics().lineSpacing());
    // A file that is dropped here must reach the window.
    setAcceptDrops(false);
    viewport()->setAcceptDrops(false);
}

bool TextPane::event(QEvent* event) {
    // The window's command Copy would copy the board, and not the selected text.
    if (event->type() == QEvent::ShortcutOverride && textCursor().hasSelection() &&
        static_cast<QKeyEvent*>(event)->matches(QKeySequence::Copy)) {
        event->accept();
        return true;
    }
    return QPlainTextEdit::event(event);
}

} // namespace lowbit
