#pragma once

#include "ui/board/board_cursor.h"
#include "ui/commands/commands.h"
#include "ui/search/search_state.h"

namespace lowbit {

/// Runs the Breakpoints menu, which sets where playing stops: at a line, a cell, a depth or a dead
/// end.
class BreakpointCommands : public QObject {
    Q_OBJECT

public:
    BreakpointCommands(SearchState& state, const BoardCursor& cursor, Commands& commands,
                       QWidget* window, QObject* parent);

private:
    void change(const std::function<void(Breakpoints&)>& edit);
    void toggleDepth();
    void updateCommands();

    const SearchState* state_;
    PlaybackController* playback_;
    SourceStepper* stepper_;
    const BoardCursor* cursor_;
    Commands* commands_;
    QWidget* window_;
};

} // namespace lowbit
