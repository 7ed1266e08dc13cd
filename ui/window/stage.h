#pragma once

#include "ui/board/board_view.h"
#include "ui/board/mode.h"
#include "ui/parts/banner.h"
#include "ui/window/sidebar_splitter.h"

#include <QActionGroup>

namespace lowbit {

/// The board, and the mode that has it: that mode's panel and footer show, and input goes to it.
class Stage : public QWidget {
    Q_OBJECT

public:
    Stage();

    /// The first mode added is the home mode, which gets the input that others decline.
    void addMode(Mode& mode, const QString& name);
    void setMode(Mode& mode);
    void goHome() { setMode(*modes_.front()); }
    /// Puts the widget left of the board, hidden until it shows itself.
    void addSidebar(QWidget* sidebar) { splitter_->setSidebar(sidebar); }

    BoardView& board() const { return *board_; }
    Banner& banner() const { return *banner_; }
    /// A banner of its own, so that no passing message displaces an offer of lost work.
    Banner& recoveryBanner() const { return *recoveryBanner_; }
    QList<QAction*> modeActions() const { return modeActions_.actions(); }

private:
    void refresh();
    void dispatch(Input input);

    Banner* banner_;
    Banner* recoveryBanner_ = new Banner;
    SidebarSplitter* splitter_ = nullptr;
    BoardView* board_ = nullptr;
    QVBoxLayout* column_;
    QVBoxLayout* panels_ = nullptr;
    std::vector<Mode*> modes_;
    QActionGroup modeActions_{nullptr};
    Mode* mode_ = nullptr;
};

} // namespace lowbit
