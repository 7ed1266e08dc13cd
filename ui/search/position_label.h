#pragma once

#include "ui/playback/playback_controller.h"
#include "ui/playback/search_options.h"

#include <QLabel>

namespace lowbit {

/// Shows the step number, the number of backtracks and the depth. After a jump or a breakpoint, it
/// may instead say why the playback stopped. If the debugger is closed or the label is too narrow,
/// the backtracks and the depth are left out.
class PositionLabel : public QLabel {
    Q_OBJECT

public:
    PositionLabel(const PlaybackController& playback, const SearchOptions& options);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    static QString stepOf(const Frame& frame);
    QString counters(const Frame& frame) const;
    void refresh();

    const PlaybackController* playback_;
    const SearchOptions* options_;
};

} // namespace lowbit
