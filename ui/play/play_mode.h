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
    explicit PlayMode(Document& document);

    Scene scene() const override;
    bool handle(Input input) override;
    QWidget* panel() const override { return panel_; }
    QList<QAction*> actions() const { return actions_; }

    Coach& coach() { return coach_; }
    /// Brings the document's playing time up to date, for a save.
    void recordTime();

signals:
    void searchWanted();
    void manualWanted(lowbit::Technique technique);

private:
    Card* makePadCard();
    CoachCard* makeCoachCard();
    void move(const Position& position, const QString& what);
    void followPosition();

    Document* document_;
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
