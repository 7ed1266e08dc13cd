#pragma once

#include "core/search/choice_rank.h"
#include "ui/jobs/job.h"
#include "ui/search/exercise.h"

namespace lowbit {

/// An exercise in which the user chooses the search's next cell or digit. It then reports how many
/// placements that choice cost or saved, and how it ranks among all the choices at that step.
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
    QString result(const Frame& frame) const;
    void rankLastChoice();
    QString rankText(bool hasSaved) const;

    std::optional<StepCount> refusedAt_; ///< The step at which the user made an impossible choice.
    std::vector<Search>
        beforeChoices_; ///< For each of the user's choices, the search just before it.
    bool isRanking_ = false;
    std::optional<ChoiceRank> rank_; ///< The rank of the last choice.
    Job<std::optional<ChoiceRank>> ranking_;
};

} // namespace lowbit
