#pragma once

#include "ui/search/exercise.h"

namespace lowbit {

/// The next step is hidden, and the person says what it will be.
class Predicting : public Exercise {
    Q_OBJECT

public:
    Predicting(PlaybackController& playback, QObject* parent);

    QString text() const override;
    QString backspaceText() const override { return tr("An Undo Is Next"); }
    void handle(Input input, Cell cursor) override;
    void click(Cell cell, Digit candidate) override;

protected:
    void begin() override;
    void end() override { playback().setHidesNext(false); }

private:
    /// None says that the next step is an undo.
    void answer(std::optional<Candidate> placement);

    std::optional<Cell> clicked_;
    QString verdict_;
    StepCount judgedAt_ = 0; ///< The step that the verdict is about.
    int right_ = 0;
    int asked_ = 0;
};

} // namespace lowbit
