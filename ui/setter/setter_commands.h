#pragma once

#include "core/board/arrangement.h"
#include "core/generate/pattern.h"
#include "ui/commands/commands.h"
#include "ui/files/opener.h"

namespace lowbit {

/// Runs the commands for people who make puzzles: Generate Many, Design by Pattern and Rearrange.
class SetterCommands : public QObject {
    Q_OBJECT

public:
    SetterCommands(Document& document, Opener& opener, Commands& commands, Notifier& notifier,
                   QWidget* window, QObject* parent);

signals:
    /// Puzzles were added to the open collection.
    void added();

private:
    void registerRearrangements(Commands& commands);
    void askForMany();
    void take(const std::vector<Grid>& made, bool adds);
    void askForPattern();
    void takeDesign(const Puzzle& puzzle);

    Document* document_;
    Opener* opener_;
    Notifier* notifier_;
    QWidget* window_;
    /// The pattern that was being drawn when its dialog was closed. The next dialog starts with
    /// this pattern.
    std::optional<CluePattern> unfinished_;
};

} // namespace lowbit
