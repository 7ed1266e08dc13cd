#pragma once

#include "core/listing/code_listing.h"
#include "core/search/breakpoints.h"
#include "ui/parts/figure.h"

#include <QMap>

namespace lowbit {

/// Draws a listing, with a highlighted line and with values beside its lines.
class ListingView : public Figure {
    Q_OBJECT

public:
    /// What is drawn on the lines of solve().
    struct Marks {
        std::optional<Phase> highlighted{};
        bool isOfOuterCall = false; ///< The highlight belongs to a call that is waiting.
        QMap<Phase, QString> values{};
        Breakpoints breakpoints{};
        std::optional<Phase> switchedOff{}; ///< This line is struck out.
    };

    ListingView();

    void setLines(std::vector<CodeLine> lines);
    void setMarks(const Marks& marks);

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
    void lineClicked(lowbit::Phase phase);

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

    void fitListing();
    int linesOfSolve() const;
    LineStyle styleFor(int width, int visibleHeight = QWIDGETSIZE_MAX) const;
    int pitch() const { return styleFor(width(), visibleHeight_).pitch; }
    void paintLine(QPainter& painter, const QRect& rect, std::size_t index,
                   const Theme& theme) const;

    std::vector<CodeLine> lines_;
    Marks marks_;
    int visibleHeight_ = QWIDGETSIZE_MAX;
};

} // namespace lowbit
