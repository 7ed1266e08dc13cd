#pragma once

#include "ui/search/exercise.h"

namespace lowbit {

/// An exercise that hides the next step, asks the user to predict it, and keeps a score.
class Predicting : public Exercise {
    Q_OBJECT

public:
    Predicting(PlaybackController& playback, QObject* parent);

    QString text() const override;
    QString backspaceText() const override { return tr("It Backtracks"); }
    void handle(Input input, Cell cursor) override;
    void click(Cell cell, Digit candidate) override;

protected:
    void begin() override;
    void end() override { playback().setHidesNext(false); }

private:
    /// Scores a prediction, and shows the next step. An empty `placement` predicts an undo.
    void answer(std::optional<Candidate> placement);

    std::optional<Cell> clicked_; ///< The cell of the previous click.
    QString feedback_;            ///< Says whether the last prediction was right, and if not, why.
    StepCount judgedAt_ = 0;      ///< The step that feedback_ is about.
    int right_ = 0;
    int asked_ = 0;
};

} // namespace lowbit
