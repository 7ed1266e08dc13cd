#pragma once

#include "ui/board/digit_pad.h"
#include "ui/board/mode.h"
#include "ui/play/coach_card.h"
#include "ui/play/moves.h"
#include "ui/play/stopwatch.h"

namespace lowbit {

/// Solving by hand, with a coach at one's side.
class PlayMode : public Mode {
    Q_OBJECT

public:
    PlayMode(Document& document, BoardModel& board, QObject* parent = nullptr);

    Scene scene() const override;
    BoardModel::Editing editing() const override { return BoardModel::Editing::Entries; }
    bool handle(Input input) override;
    QWidget* panel() const override { return panel_; }
    QList<QAction*> actions() const { return actions_; }

    /// Takes any hint off the board.
    void dismissAdvice() { coach_.dismiss(); }

signals:
    void searchWanted();
    void manualWanted(lowbit::Technique technique);

private:
    Card* makePadCard();
    CoachCard* makeCoachCard();

    void followPosition();

    Document* document_;
    BoardModel* board_;
    Coach coach_;
    Stopwatch stopwatch_;

    QList<QAction*> actions_;
    QAction* pencil_ = nullptr;
    QAction* automatic_ = nullptr;
    QAction* pause_ = nullptr;
    QAction* apply_ = nullptr;
    QWidget* panel_;
    DigitPad* pad_;
    CoachCard* card_ = nullptr;
};

} // namespace lowbit
