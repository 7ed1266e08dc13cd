#pragma once

#include "ui/collection/collection_panel.h"
#include "ui/files/opener.h"
#include "ui/search/watch_mode.h"
#include "ui/window/mode_controller.h"

namespace lowbit {

class JudgeWindow;

/// Carries out "Check My Solver". It opens the judge's window, and puts a failing puzzle or a log
/// on the board.
class SolverCheck : public QObject {
    Q_OBJECT

public:
    SolverCheck(const Document& document, const CollectionPanel& collection, Opener& opener,
                WatchMode& watch, ModeController& modes, Commands& commands, QWidget* window,
                QObject* parent);

private:
    void showJudge();
    void showReplay(const Replay& replay);
    void putOnBoard(const Grid& puzzle, const Continuation& then);

    const Document* document_;
    const CollectionPanel* collection_;
    Opener* opener_;
    WatchMode* watch_;
    ModeController* modes_;
    QWidget* window_;
    /// The window is made on first use, and is kept so that its report is not lost.
    JudgeWindow* judge_ = nullptr;
};

} // namespace lowbit
