#include "ui/parts/text_area.h"

#include <QResizeEvent>
#include <QScrollBar>
#include <QVBoxLayout>

namespace lowbit {

TextArea::TextArea(std::initializer_list<QLabel*> labels, int characters, int extraLines)
    : characters_(characters), extraLines_(extraLines) {
    auto* page = new QWidget;
    auto* column = new QVBoxLayout(page);
    column->setContentsMargins(0, 0, 0, 0);
    for (QLabel* label : labels) {
        label->setWordWrap(true);
        column->addWidget(label);
    }
    column->addStretch();
    setWidget(page);
    setWidgetResizable(true);
    page->setAutoFillBackground(false);
    viewport()->setAutoFillBackground(false);
    setFrameShape(NoFrame);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Preferred);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setFocusPolicy(Qt::NoFocus);
    connect(verticalScrollBar(), &QScrollBar::rangeChanged, this,
            [this](int, int most) { setFocusPolicy(most > 0 ? Qt::TabFocus : Qt::NoFocus); });
}

/// The height is given as a size hint, and not by heightForWidth(). A layout treats the result of
/// heightForWidth() as a minimum, and would shrink the nearby buttons to reach that height.
QSize TextArea::sizeHint() const {
    const int length = characters_ * fontMetrics().averageCharWidth();
    return {0,
            (1 + length / std::max(100, width()) + extraLines_) * fontMetrics().lineSpacing() + 2};
}

void TextArea::resizeEvent(QResizeEvent* event) {
    QScrollArea::resizeEvent(event);
    if (event->size().width() != event->oldSize().width())
        updateGeometry();
}

QSize FittedTextArea::sizeHint() const {
    return {0, std::min(widget()->heightForWidth(width()),
                        mostLines_ * fontMetrics().lineSpacing() + 8)};
}

/// QScrollArea filters the events of its page. A LayoutRequest means that a text has changed.
bool FittedTextArea::eventFilter(QObject* watched, QEvent* event) {
    if (watched == widget() && event->type() == QEvent::LayoutRequest)
        updateGeometry();
    return TextArea::eventFilter(watched, event);
}

} // namespace lowbit
