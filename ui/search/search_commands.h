#pragma once

#include "ui/board/board_cursor.h"
#include "ui/commands/commands.h"
#include "ui/parts/notifier.h"
#include "ui/search/search_state.h"

namespace lowbit {

/// Runs the commands that move through the search, and the commands that choose what to look at.
class SearchCommands : public QObject {
    Q_OBJECT

public:
    SearchCommands(SearchState& state, const BoardCursor& cursor, Commands& commands,
                   Notifier& notifier, QWidget* window, QObject* parent);

private:
    void registerPlaying();
    void registerDebugger();
    void registerJumps();
    void registerStrategies();
    void registerCodeStepping();
    void registerExercise(CommandId id, Exercise& exercise, Exercise& other);
    void registerViews();
    void registerLog();
    void updateForLog();
    void askForStep();

    SearchState* state_;
    PlaybackController* playback_;
    SearchOptions* options_;
    const BoardCursor* cursor_;
    Commands* commands_;
    Notifier* notifier_;
    QWidget* window_;
};

} // namespace lowbit
