#pragma once

#include "ui/board/board_cursor.h"
#include "ui/commands/commands.h"
#include "ui/parts/notifier.h"
#include "ui/search/search_lab.h"

namespace lowbit {

/// Runs the commands that move through the search, and the commands that choose what to look at.
class SearchCommands : public QObject {
    Q_OBJECT

public:
    SearchCommands(SearchLab& lab, const BoardCursor& cursor, Commands& commands,
                   Notifier& notifier, QWidget* window, QObject* parent);

private:
    void registerPlaying();
    void registerJumps();
    void registerStrategies();
    void registerCodeStepping();
    void registerExercise(CommandId id, Exercise& exercise, Exercise& other);
    void registerViews();
    void registerLog();
    void updateForLog();
    void askForStep();

    SearchLab* lab_;
    PlaybackController* playback_;
    SearchOptions* options_;
    const BoardCursor* cursor_;
    Commands* commands_;
    Notifier* notifier_;
    QWidget* window_;
};

} // namespace lowbit
