#pragma once

#include "core/replay/replay.h"
#include "ui/board/scene.h"
#include "ui/charts/collection_trials.h"
#include "ui/playback/search_options.h"
#include "ui/search/predicting.h"
#include "ui/search/steering.h"

namespace lowbit {

/// The state of Search mode, without any widget. It keeps the playback in step with the options.
class SearchLab : public QObject {
    Q_OBJECT

public:
    explicit SearchLab(QObject* parent = nullptr);

    PlaybackController& playback() { return playback_; }
    SearchOptions& options() { return options_; }
    CollectionTrials& trials() { return trials_; }
    Steering& steering() { return steering_; }
    Predicting& predicting() { return predicting_; }
    /// The one that is on, or null.
    Exercise* exercise();

    /// Another puzzle starts the search afresh.
    void setPuzzle(const Givens& puzzle);
    const Givens& puzzle() const { return puzzle_; }
    /// The chosen strategy or the log, before its first step.
    Search start() const;

    /// A log of a search on this puzzle. It goes when the puzzle changes.
    const std::optional<Replay>& replay() const { return replay_; }
    /// Shows the log, at its finding.
    void setReplay(const Replay& replay);
    void closeReplay();
    void goToFinding();

    /// While it is not active it keeps its place, and does no work.
    void setActive(bool active);
    void togglePlaying();
    /// Opens the search that a point of the chart stands for.
    void watch(RecordIndex record, Strategy strategy);
    Scene scene() const;

signals:
    void replayChanged();
    /// This puzzle of the collection should go on the board.
    void recordWanted(lowbit::RecordIndex record);

private:
    void restart();
    void followOptions();
    void followStrategy();
    void forgetInspection();

    Givens puzzle_;
    std::optional<Replay> replay_;
    bool active_ = false;
    std::pair<StepCount, Phase> inspectedAt_{};
    PlaybackController playback_{this};
    SearchOptions options_{this};
    CollectionTrials trials_{this};
    Steering steering_{playback_, this};
    Predicting predicting_{playback_, this};
};

} // namespace lowbit
