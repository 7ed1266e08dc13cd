#pragma once

#include "ui/collection/collection_panel.h"
#include "ui/files/opener.h"
#include "ui/search/search_mode.h"

namespace lowbit {

class JudgeWindow;

/// "Check My Solver": opens the judge's window, and brings what it finds onto the board.
class SolverCheck : public QObject {
    Q_OBJECT

public:
    SolverCheck(const Document& document, const CollectionPanel& collection, Opener& opener,
                SearchMode& search, QWidget* window, QObject* parent);

    QAction* menuAction() const { return menu_->menuAction(); }

private:
    void showJudge();
    void putOnBoard(const Grid& puzzle, const Continuation& then);

    const Document* document_;
    const CollectionPanel* collection_;
    Opener* opener_;
    SearchMode* search_;
    QWidget* window_;
    QMenu* menu_;
    JudgeWindow* judge_ = nullptr; ///< Made when it is first wanted, and then kept with its report.
};

} // namespace lowbit
