#pragma once

#include "ui/search/exercise.h"

namespace lowbit {

/// An exercise in which the user chooses the search's next cell or digit. It then reports how many
/// placements that choice cost or saved.
class Steering : public Exercise {
    Q_OBJECT

public:
    Steering(PlaybackController& playback, QObject* parent);

    QString text() const override;
    QString backspaceText() const override { return tr("Take Back"); }
    void handle(Input input, Cell cursor) override;
    void click(Cell cell, Digit candidate) override;

protected:
    void begin() override;
    void end() override;

private:
    void steer(Cell cell, std::optional<Digit> digit);
    void takeBack();
    static QString prompt(const Search& search);
    static QString result(const Frame& frame);

    std::optional<StepCount> refusedAt_; ///< The step at which the user made an impossible choice.
};

} // namespace lowbit
