#pragma once

#include "ui/parts/figure.h"
#include "ui/playback/playback_controller.h"
#include "ui/playback/search_options.h"

namespace lowbit {

/// The listing of the chosen strategy, with the line that has just run lit and the values that its
/// call has worked out. A click beside a line sets a breakpoint there.
class CodeView : public Figure {
    Q_OBJECT

public:
    CodeView(PlaybackController& playback, const SearchOptions& options);

    /// The size at which the whole listing has the widget's font.
    QSize sizeHint() const override;
    QRect lineRect(Phase phase) const;

signals:
    void lit(const QRect& line);

protected:
    void paintFigure(QPainter& painter, QSize size, const Theme& theme) const override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;

private:
    void refresh();
    QFont fontFor(int width) const;
    int pitchFor(int width) const;
    void paintLine(QPainter& painter, const QRect& rect, std::size_t index,
                   const Theme& theme) const;

    PlaybackController* playback_;
    const SearchOptions* options_;
    std::optional<std::pair<Strategy, Language>> listed_;
    std::vector<CodeLine> lines_;
    std::optional<Call> call_;
};

} // namespace lowbit
