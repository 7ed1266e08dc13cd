#pragma once

#include "ui/board/board_model.h"
#include "ui/board/input.h"
#include "ui/parts/actions.h"
#include "ui/parts/widgets.h"

namespace lowbit {

/// One way of using the board: it makes the scene, gives input its meaning, and brings a panel.
class Mode : public QObject {
    Q_OBJECT

public:
    using QObject::QObject;

    virtual Scene scene() const = 0;
    /// What the board's model edits while this mode has it.
    virtual BoardModel::Editing editing() const { return BoardModel::Editing::Nothing; }
    /// Returns false if the input is an edit, and this mode makes none.
    virtual bool handle(Input input) = 0;
    /// Shown beside the board. The window takes it over.
    virtual QWidget* panel() const = 0;
    /// Shown under the board and the panel, if there is one.
    virtual QWidget* footer() const { return nullptr; }
    /// The cursor has moved to the cell by then.
    virtual void click(Cell /*cell*/, Digit /*candidate*/) {}

    virtual void doubleClick(Cell /*cell*/, Digit /*candidate*/) {}

    bool isActive() const { return active_; }
    void setActive(bool active) {
        if (std::exchange(active_, active) != active)
            emit activeChanged(active);
    }
    Cell cursor() const { return cursor_; }
    void moveCursor(Cell cell) {
        if (std::exchange(cursor_, cell) != cell)
            emit cursorMoved(cell);
    }

    /// The cells that input applies to. Only a mode that edits entries has more than the cursor's.
    CellSet selection() const { return selection_; }
    void noteSelection(CellSet cells) {
        if (std::exchange(selection_, cells) != cells)
            emit selectionChanged();
    }

    /// An action that brings this mode up before it acts.
    QAction* command(const QString& text, const Keys& keys, std::function<void()> act) {
        return makeAction(this, text, keys, [this, act = std::move(act)] {
            emit wanted();
            act();
        });
    }

signals:
    void activeChanged(bool active);
    void cursorMoved(lowbit::Cell cell);
    void selectionChanged();
    void selectionWanted(lowbit::CellSet cells);
    void sceneChanged();
    /// Its panel has a pad, whose input takes the same way as the keyboard's.
    void typed(lowbit::Input input);
    /// One of its actions was used, so it wants the board.
    void wanted();

private:
    bool active_ = false;
    Cell cursor_;
    CellSet selection_{Cell()};
};

} // namespace lowbit
