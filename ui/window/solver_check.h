#pragma once

#include "ui/collection/collection_panel.h"
#include "ui/files/opener.h"
#include "ui/search/watch_mode.h"
#include "ui/window/mode_controller.h"

namespace lowbit {

class JudgeWindow;

/// Carries out the menu "Check My Solver". It opens the JudgeWindow, which tests a solver program
/// that the user wrote. From there, the user can put a puzzle that the program failed on the board,
/// or replay the program's steps in Watch mode.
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
    /// The JudgeWindow is made on first use. It is kept after it closes, so that its test results
    /// are not lost.
    JudgeWindow* judge_ = nullptr;
};

} // namespace lowbit
