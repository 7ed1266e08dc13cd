#pragma once

#include "ui/board/board_view.h"
#include "ui/parts/notifier.h"
#include "ui/search/search_state.h"

#include <QPointer>

namespace lowbit {

/// Shows the search on the full screen, with text large enough for a lecture room. It is a child
/// widget that covers the whole window, so the window's shortcuts keep working.
class Presentation : public QWidget {
    Q_OBJECT

public:
    Presentation(SearchState& state, BoardModel& model, Notifier& notifier, QWidget& window);

    BoardView& board() const { return *board_; }
    /// Restores the window's size and focus, and deletes the presentation.
    void end();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    /// Makes Tab do nothing, because it would move the focus to a widget behind the presentation.
    bool focusNextPrevChild(bool /*next*/) override { return true; }

private:
    BoardView* board_;
    QWidget* side_;
    QWidget* footer_;
    Qt::WindowStates statesBefore_;
    QPointer<QWidget> focusBefore_;
};

} // namespace lowbit
