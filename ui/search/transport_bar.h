#pragma once

#include "ui/charts/timeline.h"
#include "ui/commands/commands.h"
#include "ui/parts/widgets.h"
#include "ui/search/search_state.h"

namespace lowbit {

/// The bar under the board in Watch: the playback buttons, the speed, the strategy and the step's
/// number, above the timeline.
class TransportBar : public Card {
    Q_OBJECT

public:
    TransportBar(SearchState& state, Commands& commands);

    const Timeline& timeline() const { return *timeline_; }

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void addSpeed(QHBoxLayout& row, PlaybackController& playback);
    static QString speedText(const PlaybackController& playback);
    static QWidget* makeStrategyBox(const QList<QAction*>& strategies);
    void registerTimelineCommands(Commands& commands);
    static QVBoxLayout* makeChartTabs(const QList<QAction*>& charts);

    Timeline* timeline_;
    /// The controls that a narrow bar hides, to leave room for the step's number. The Search menu
    /// has the same commands.
    QList<QWidget*> optionalControls_;
};

} // namespace lowbit
