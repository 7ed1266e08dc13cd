#pragma once

#include "ui/commands/commands.h"
#include "ui/files/saver.h"
#include "ui/verdict/diagnoser.h"

#include <QLabel>
#include <QStatusBar>

namespace lowbit {

/// Shows the verdict, the number of clues and the rating of the puzzle, and the name of its file.
class StatusLine : public QStatusBar {
    Q_OBJECT

public:
    StatusLine(const Document& document, const Diagnoser& diagnoser, const Saver& saver,
               Commands& commands);

    /// Returns the label at the right end, which a message may cover.
    QWidget& fileLabel() const { return *file_; }
    /// While the board shows some other puzzle, the facts about the person's puzzle are hidden.
    void setOtherPuzzleShown(bool isShown);

private:
    void refresh();

    const Document* document_;
    const Diagnoser* diagnoser_;
    const Saver* saver_;
    QLabel* verdict_;
    QLabel* facts_;
    QLabel* file_;
    /// The command that turns the name of the hardest technique on or off. The name is optional,
    /// because it gives the player a hint.
    QAction* technique_;
    bool isOtherPuzzleShown_ = false;
    bool isInCourse_ = false;
};

} // namespace lowbit
