#pragma once

#include "ui/board/mode.h"
#include "ui/document/document.h"

#include <QAction>

namespace lowbit {

/// Typing in the clues.
class EditMode : public Mode {
    Q_OBJECT

public:
    /// `starters` are the other ways to get a puzzle, which an empty board offers.
    EditMode(Document& document, const QList<QAction*>& starters);

    Scene scene() const override;
    bool handle(Input input) override;
    QWidget* panel() const override { return panel_; }
    QList<QAction*> actions() const { return actions_; }

private:
    void followUndo(const Puzzle& before);

    Document* document_;
    QWidget* panel_;
    QList<QAction*> actions_;
    bool rowJustEnded_ = false;
};

} // namespace lowbit
