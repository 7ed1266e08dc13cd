#pragma once

#include "ui/collection/collection_panel.h"
#include "ui/files/opener.h"
#include "ui/search/search_mode.h"
#include "ui/window/mode_controller.h"

namespace lowbit {

class JudgeWindow;

/// "Check My Solver": opens the judge's window, and puts a failing puzzle or a log on the board.
class SolverCheck : public QObject {
    Q_OBJECT

public:
    SolverCheck(const Document& document, const CollectionPanel& collection, Opener& opener,
                SearchMode& search, ModeController& modes, Commands& commands, QWidget* window,
                QObject* parent);

private:
    void showJudge();
    void showReplay(const Replay& replay);
    void putOnBoard(const Grid& puzzle, const Continuation& then);

    const Document* document_;
    const CollectionPanel* collection_;
    Opener* opener_;
    SearchMode* search_;
    ModeController* modes_;
    QWidget* window_;
    JudgeWindow* judge_ = nullptr; ///< Made on first use, and kept so that its report stays.
};

} // namespace lowbit
