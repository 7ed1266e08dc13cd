#pragma once

#include "ui/files/opener.h"
#include "ui/play/play_mode.h"
#include "ui/play/puzzle_maker.h"
#include "ui/window/mode_controller.h"

namespace lowbit {

/// Runs the commands that put one of Lowbit's own puzzles on the board: an example, a generated
/// puzzle, or an exercise for one technique. Generated puzzles and exercises start in Play mode.
class PuzzleStarter : public QObject {
    Q_OBJECT

public:
    PuzzleStarter(Document& document, Opener& opener, PlayMode& play, ModeController& modes,
                  Commands& commands, Notifier& notifier, QWidget* window, QObject* parent);

private:
    /// Starts an empty puzzle on the board, or moves the open puzzle to it.
    void startOn(const Board& board, bool keepsClues);
    void addExamples();
    void openExample(const Grid& clues, const QString& name);
    void practise(const Practice& practice, const QString& name);
    void watch() const { commands_->action(CommandId::WatchSolver)->trigger(); }

    Document* document_;
    Opener* opener_;
    PlayMode* play_;
    ModeController* modes_;
    Commands* commands_;
    Notifier* notifier_;
    PuzzleMaker maker_;
};

} // namespace lowbit
