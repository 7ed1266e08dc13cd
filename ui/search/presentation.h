#pragma once

#include "ui/board/board_view.h"
#include "ui/parts/notifier.h"
#include "ui/search/search_lab.h"

#include <QPointer>

namespace lowbit {

/// The search on the full screen, in type that reads from the back of a room. It covers the window
/// for as long as it lives, and the window's keys keep working.
class Presentation : public QWidget {
    Q_OBJECT

public:
    Presentation(SearchLab& lab, BoardModel& model, Notifier& notifier, QWidget& window);

    BoardView& board() const { return *board_; }
    /// Gives the window back as it was, and deletes this.
    void end();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    bool focusNextPrevChild(bool /*next*/) override { return true; } ///< All else is covered.

private:
    BoardView* board_;
    QWidget* side_;
    QWidget* footer_;
    Qt::WindowStates statesBefore_;
    QPointer<QWidget> focusBefore_;
};

} // namespace lowbit
