#pragma once

#include "ui/charts/timeline.h"
#include "ui/commands/commands.h"
#include "ui/parts/widgets.h"
#include "ui/search/search_state.h"
#include "ui/search/speed_control.h"

namespace lowbit {

/// The bar under the board in Watch mode. It always has the playback buttons, the speed, the step's
/// number and the Debugger button. That button opens a more detailed view of the search, in which
/// the bar also has the timeline, the choice of strategy and the exercises.
class TransportBar : public Card {
    Q_OBJECT

public:
    TransportBar(SearchState& state, Commands& commands);

    const Timeline& timeline() const { return *timeline_; }

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    static QWidget* makeStrategyBox(const QList<QAction*>& strategies);
    QWidget* makeTimelineRow(const Commands& commands);
    void registerTimelineCommands(Commands& commands);
    void arrange();

    SearchOptions* options_;
    Timeline* timeline_;
    SpeedControl* speed_;
    QWidget* finish_;
    QWidget* strategy_;
    QList<QWidget*> debuggerControls_; ///< These controls are hidden while the debugger is closed.
};

} // namespace lowbit
