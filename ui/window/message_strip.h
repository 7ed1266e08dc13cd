#pragma once

#include "ui/parts/notifier.h"
#include "ui/window/status_line.h"

namespace lowbit {

/// Shows messages at the bottom of the window, on top of the status line. The status line always
/// has the height of two lines of text, so no other widget has to move or shrink when a message
/// appears.
///
///     | One solution  21 clues    [ Saved monday.txt.              Open  Close ] |
///
/// A longer message covers the whole status line, and a very long one grows upwards.
class MessageStrip : public QWidget {
    Q_OBJECT

public:
    /// Each Notifier holds one message, and gets a Banner widget that shows it. Messages that are
    /// visible at the same time are placed side by side.
    MessageStrip(StatusLine& status, const QList<Notifier*>& notifiers);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void place();

    StatusLine* status_;
    QList<Notifier*> notifiers_;
};

} // namespace lowbit
