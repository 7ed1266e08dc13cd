#pragma once

#include "ui/parts/notifier.h"
#include "ui/window/status_line.h"

namespace lowbit {

/// Shows messages at the bottom of the window, on top of the status line. The status line always
/// keeps room for two lines of text, so a message moves nothing and takes no height from a panel.
///
///     | One solution  21 clues    [ Saved monday.txt.              Open  Close ] |
///
/// A longer message covers the whole status line, and a very long one grows upwards.
class MessageStrip : public QWidget {
    Q_OBJECT

public:
    /// Each notifier gets a banner. Banners that show at the same time stand side by side.
    MessageStrip(StatusLine& status, const QList<Notifier*>& notifiers);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void place();

    StatusLine* status_;
    QList<Notifier*> notifiers_;
};

} // namespace lowbit
