#pragma once

#include "ui/board/board_view.h"
#include "ui/board/mode.h"
#include "ui/document/document.h"
#include "ui/parts/notifier.h"

namespace lowbit {

/// Decides which mode is active, and passes the board's input to that mode.
///
/// The *home* mode is Edit or Play: the mode that the person is working in. Every other mode is a
/// *visit*. Watch, My Solver and the course are always visits. Edit is a visit when one of its
/// commands, such as Solve, is used during a game.
///
///                   F5, Solve, ...
///     home mode  ------------------>  visit
///                <------------------
///                  Esc, or a digit
///
/// Typing ends a visit before the digit is written, so a digit meant for a game never becomes a
/// clue.
class ModeController : public QObject {
    Q_OBJECT

public:
    struct Modes {
        Mode* edit;
        Mode* play;
        Mode* watch;
        Mode* solver;
        Mode* course;
    };

    ModeController(const Document& document, BoardModel& model, BoardView& view, Modes modes,
                   Commands& commands, Notifier& notifier, QObject* parent);

    /// Switches to the rule's mode, and then calls `then`. This is the only way to ask for a mode.
    /// If the mode would show the answer to an unfinished game, the person is asked first, and may
    /// refuse. The question goes away if the person does something else, such as making a move.
    void request(ModeRule rule, const Continuation& then = {});
    /// Returns to the home mode, which ends any visit. If request() has asked whether to show the
    /// answer to a game, that question is removed.
    void goHome();
    /// Prepares for a puzzle that has just been opened or made: the cursor goes to the first cell,
    /// and the mode becomes Play if the puzzle is a game in progress, or else Edit.
    void startOnPuzzle();

    ModeId active() const { return active_; }

signals:
    /// Emitted whenever the board gets a new scene from the active mode.
    void sceneShown(bool isOtherPuzzle);

private:
    Mode& mode(ModeId id) const;
    void connectBoard();
    void connectDocument();
    bool wouldSpoilGame(ModeRule rule) const;
    void withdrawQuestion() { notifier_->withdraw(question_); }
    void switchTo(ModeRule rule);
    void show(ModeId id);
    void showScene();
    void checkModeButton();
    void dispatch(Input input);
    void protectGame();

    const Document* document_;
    BoardModel* model_;
    BoardView* view_;
    Modes modes_;
    Commands* commands_;
    Notifier* notifier_;
    ModeId home_ = ModeId::Edit;
    ModeId active_ = ModeId::Edit;
    QString question_; ///< The text of the last question that request() asked.
    /// The document and the record that were last put on the board.
    std::pair<Document::Id, RecordIndex> record_{};
};

} // namespace lowbit
