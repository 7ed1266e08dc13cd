#pragma once

#include "ui/board/board_view.h"
#include "ui/board/mode.h"

#include <QActionGroup>

namespace lowbit {

/// Decides which mode has the board, and hands it the board's input.
///
/// The person is at home in Edit or in Play. A search is only a visit, and so is Edit when one of
/// its actions, such as Solve, is used from Play. Typing ends a visit, so a digit meant for a game
/// can never become a clue.
class ModeController : public QObject {
    Q_OBJECT

public:
    struct Modes {
        Mode* edit;
        Mode* play;
        Mode* search;
    };

    ModeController(const Document& document, BoardModel& model, BoardView& view, Modes modes,
                   QObject* parent = nullptr);

    /// As the person does on purpose.
    void choose(Mode& mode);
    void goHome() { show(*home_); }
    /// Starts on a puzzle that has just arrived: in Play if it is in progress, and else in Edit.
    void startOnPuzzle();

    /// Whether the person is at a game, or only looking at its search.
    bool isPlaying() const { return home_ == modes_.play && active_ != modes_.edit; }

    /// One for each mode.
    QList<QAction*> actions() const { return actions_.actions(); }

signals:
    void modeChanged();
    /// Search was chosen from Play, where it would give a digit away. Nothing has changed yet.
    void searchRequested();

private:
    void add(Mode& mode, const QString& name, Qt::Key key);
    void show(Mode& mode);
    void dispatch(Input input);
    void protectGame();

    const Document* document_;
    BoardModel* model_;
    BoardView* view_;
    Modes modes_;
    Mode* home_;
    Mode* active_ = nullptr;
    std::pair<Document::Id, RecordIndex> record_{}; ///< The one that was last put on the board.
    QActionGroup actions_{this};
};

} // namespace lowbit
