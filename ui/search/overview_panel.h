#pragma once

#include "ui/parts/widgets.h"
#include "ui/playback/playback_controller.h"

namespace lowbit {

/// The panel beside the board while the debugger is closed. It has one sentence about the step, and
/// a legend that explains the board's colours and marks.
class OverviewPanel : public QWidget {
    Q_OBJECT

public:
    explicit OverviewPanel(const PlaybackController& playback);

protected:
    void resizeEvent(QResizeEvent* event) override;
    void showEvent(QShowEvent* event) override;

private:
    void refresh();

    const PlaybackController* playback_;
    Card* stepCard_ = new Card;
    QLabel* heading_;
    QLabel* sentence_;
    QLabel* keyHeading_;
    QWidget* legend_;
};

} // namespace lowbit
