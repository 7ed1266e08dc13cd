#pragma once

#include "ui/board/board_model.h"
#include "ui/board/input.h"
#include "ui/commands/commands.h"
#include "ui/parts/widgets.h"

namespace lowbit {

/// One way to use the board: Edit, Play, Watch, My Solver or the course.
///
/// A mode decides what the board shows, what a key or a click means, and which panel stands beside
/// the board. ModeController keeps exactly one mode active.
class Mode : public QObject {
    Q_OBJECT

public:
    Mode(BoardCursor& cursor, QObject* parent) : QObject(parent), cursor_(&cursor) {}

    /// Returns what the board should show now.
    virtual Scene scene() const = 0;
    /// Returns whether the board shows digits that a player would want to find alone, such as a
    /// solution.
    virtual bool givesAnswerAway() const { return false; }
    /// Returns whether the board shows some other puzzle than the person's own puzzle.
    virtual bool showsOtherPuzzle() const { return false; }
    /// Returns the widget to show beside the board. The window becomes its parent.
    virtual QWidget* panel() const = 0;
    /// Returns the widget to show under the board and the panel, or null.
    virtual QWidget* footer() const { return nullptr; }

    /// Handles a key. Returns false if the key would change a cell, but this mode cannot change
    /// cells.
    virtual bool handle(Input input) = 0;
    /// Writes the digit in one of the scene's editable cells, or clears that cell.
    virtual void setDigit(Cell /*cell*/, std::optional<Digit> /*digit*/) {}
    /// Handles a click on a cell. `candidate` is the digit whose pencil mark belongs at the clicked
    /// point. The cursor has already moved to the cell.
    virtual void click(Cell /*cell*/, Digit /*candidate*/) {}
    virtual void doubleClick(Cell /*cell*/, Digit /*candidate*/) {}

    /// Handles a drag from one cell into the next, by the mouse or by Shift with an arrow key.
    virtual void drag(Cell /*from*/, Cell /*to*/) {}

    BoardCursor& cursor() const { return *cursor_; }
    bool isActive() const { return active_; }
    void setActive(bool active) {
        if (std::exchange(active_, active) != active)
            emit activeChanged(active);
    }

signals:
    void activeChanged(bool active);
    void sceneChanged();
    /// Emitted when a digit button on the mode's panel is pressed. The button is handled like a key
    /// that is typed on the board.
    void typed(lowbit::Input input);

private:
    BoardCursor* cursor_;
    bool active_ = false;
};

} // namespace lowbit
