#pragma once

#include "ui/board/digit_pad.h"
#include "ui/play/coach_card.h"
#include "ui/play/game_clock.h"
#include "ui/play/tool_actions.h"

namespace lowbit {

/// Solving by hand, with a coach at one's side.
class PlayMode : public Mode {
    Q_OBJECT

public:
    PlayMode(Document& document, BoardModel& board, QObject* parent = nullptr);

    Scene scene() const override;
    BoardModel::Editing editing() const override { return BoardModel::Editing::Entries; }
    bool handle(Input input) override;
    void click(Cell cell, Digit candidate) override;
    void doubleClick(Cell cell, Digit candidate) override;
    QWidget* panel() const override { return panel_; }

    QList<QAction*> actions();
    /// Those that belong in the Edit menu.
    QList<QAction*> editActions() const {
        return {toolActions_.selectAlike, toolActions_.switchKind};
    }
    QAction* typingAction() const { return toolActions_.startTyping; }

    /// Leaves a proof, or else takes any hint, highlight and selection off the board.
    void tidyBoard();
    /// Its position must be on the board.
    void practise(const Practice& practice);
    bool isPractising() const { return coach_.practice().has_value(); }

signals:
    void noticed(const QString& text);
    void searchWanted();
    void manualWanted(lowbit::Technique technique);
    void practiceWanted(lowbit::Technique technique);

private:
    void followGame();
    Position positionOfStep() const;

    Document* document_;
    QWidget* panel_ = new QWidget;
    GameClock clock_;
    PlayTools tools_;
    ToolActions toolActions_;
    Coach coach_;
    CoachActions coachActions_;
    ProofWalk walk_;
    ProofActions proofActions_;
    DigitPad* pad_ = new DigitPad;
    CoachCard* card_ = new CoachCard(coach_, coachActions_, proofActions_);
};

} // namespace lowbit
