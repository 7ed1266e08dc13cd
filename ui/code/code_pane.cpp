#include "ui/code/code_pane.h"

namespace lowbit {

CodePane::CodePane(CodeView* code) : code_(code) {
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
        code_, &CodeView::highlightMoved, this,
        [this](const QRect& line) {
            // Every line that can be highlighted is in solve(), which is at the top.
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
