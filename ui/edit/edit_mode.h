#pragma once

#include "ui/board/mode.h"
#include "ui/board/typing.h"
#include "ui/edit/region_drawing.h"
#include "ui/parts/notifier.h"
#include "ui/verdict/verdict_card.h"

namespace lowbit {

/// The mode in which the person types the clues. The panel says whether the clues have exactly one
/// solution.
class EditMode : public Mode {
    Q_OBJECT

public:
    /// `startCard` is shown in the panel while the board is empty.
    EditMode(Document& document, BoardCursor& cursor, Diagnoser& diagnoser, Commands& commands,
             Notifier& notifier, QWidget* startCard, QObject* parent);

    Scene scene() const override;
    bool givesAnswerAway() const override { return solutions_.page().has_value(); }
    QWidget* panel() const override { return panel_; }
    bool handle(Input input) override;
    void setDigit(Cell cell, std::optional<Digit> digit) override;
    void drag(Cell from, Cell to) override;

    /// Removes any solution, and any preview of a suggested change, from the board, so that only
    /// the clues show.
    void showClues();
    const Solutions& solutions() const { return solutions_; }
    void stopCounting() { solutions_.stopCounting(); }

private:
    void registerTypingCommands();
    void registerSolutionCommands();
    void registerRedundancyCommands();
    VerdictCard* makeVerdictCard();
    void registerRegionCommands();
    void clearBoard();
    void removeRedundantClues();
    void updateCommands();
    bool isDrawingRegions() const;
    bool isChecked(CommandId id) const { return commands_->action(id)->isChecked(); }
    /// Replaces the clues, or moves the same clues to their other board, as a single undo step.
    /// `undoText` names that step in the Undo menu.
    void setClues(const Grid& clues, const QString& undoText);
    void moveCursorToChange(const Puzzle& before);

    Document* document_;
    Diagnoser* diagnoser_;
    Commands* commands_;
    Notifier* notifier_;
    Solutions solutions_;
    /// The clues as they would be after the suggested change that the user points at in the panel's
    /// list. It is empty while the user points at no suggestion.
    std::optional<Grid> preview_;
    Typing typing_;
    RegionDrawing regions_;
    Job<Grid> minimising_;
    QWidget* panel_ = nullptr;
};

} // namespace lowbit
