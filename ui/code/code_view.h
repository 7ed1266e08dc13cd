#pragma once

#include "ui/parts/figure.h"
#include "ui/playback/playback_controller.h"
#include "ui/playback/search_options.h"

namespace lowbit {

/// Shows the listing of the chosen strategy. It highlights the line that has just run, and shows
/// the values that the call has computed. A click on a line sets or clears a breakpoint.
class CodeView : public Figure {
    Q_OBJECT

public:
    CodeView(PlaybackController& playback, const SearchOptions& options);

    /// Returns the size that the whole listing needs when it is drawn in the widget's font.
    QSize sizeHint() const override;
    QRect lineRect(Phase phase) const;
    /// Returns the rectangle of the function solve(), which is at the top of the listing.
    QRect solveRect() const;
    /// Sets how many pixels of the view's height are visible without scrolling. If solve() needs
    /// more height than that, the view uses closer lines and a smaller font.
    void setVisibleHeight(int height);

signals:
    /// Emitted when the highlighted line moves, so that a scroll area can keep it visible.
    void highlightMoved(const QRect& line);

protected:
    void paintFigure(QPainter& painter, QSize size, const Theme& theme) const override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;

private:
    /// The font, and the height of one line in pixels.
    struct LineStyle {
        QFont font;
        int pitch = 0;
    };

    void refresh();
    void fitListing();
    int linesOfSolve() const;
    LineStyle styleFor(int width, int visibleHeight = QWIDGETSIZE_MAX) const;
    int pitch() const { return styleFor(width(), visibleHeight_).pitch; }
    void paintLine(QPainter& painter, const QRect& rect, std::size_t index,
                   const Theme& theme) const;

    PlaybackController* playback_;
    const SearchOptions* options_;
    /// The strategy and language of the listing that lines_ holds.
    std::optional<std::pair<Strategy, Language>> listed_;
    Board board_; ///< The board of that listing, which is the board of the latest frame.
    std::vector<CodeLine> lines_;
    int visibleHeight_ = QWIDGETSIZE_MAX;
    std::optional<Call> call_; ///< The call whose line and values are shown.
};

} // namespace lowbit
