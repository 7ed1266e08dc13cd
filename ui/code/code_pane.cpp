#include "ui/code/code_pane.h"

namespace lowbit {

CodePane::CodePane(ListingView* code) : code_(code) {
    setWidget(code_);
    setWidgetResizable(true);
    setFrameShape(NoFrame);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setFocusPolicy(Qt::NoFocus);
    code_->setAutoFillBackground(false);
    viewport()->setAutoFillBackground(false);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    setMinimumHeight(4 * fontMetrics().lineSpacing());
    connect(
        code_, &ListingView::highlightMoved, this,
        [this](const QRect& line) {
            // Scroll to the top first, and then down only as far as the highlighted line needs.
            // This shows as much as possible of solve(), which is at the top and holds that line.
            ensureVisible(0, 0, 0, 0);
            ensureVisible(0, line.bottom(), 0, 0);
        },
        Qt::QueuedConnection);
}

void CodePane::resizeEvent(QResizeEvent* event) {
    code_->setVisibleHeight(viewport()->height());
    QScrollArea::resizeEvent(event);
}

} // namespace lowbit
