#include "ui/print/paper_view.h"

#include "ui/theme/theme.h"

#include <QPainter>
#include <QScreen>

namespace lowbit {

PaperView::PaperView() {
    setAccessibleName(tr("Preview of the page"));
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    setMinimumSize(200, 280);
}

QSize PaperView::sizeHint() const {
    const int height = screen()->availableSize().height() * 2 / 3;
    return {height * 5 / 7, height}; // A sheet of A4 paper has about these proportions.
}

void PaperView::showPage(const BookletRequest& request, int page) {
    request_ = request;
    page_ = page;
    redraw();
}

void PaperView::redraw() {
    if (request_.puzzles.empty()) {
        job_.cancel();
        picture_ = {};
        update();
        return;
    }
    // The page is drawn large and then made smaller, so that thin lines all look equally thick.
    const auto draw = [request = request_, page = page_,
                       room = size() * devicePixelRatioF()](const Cancelled& cancelled) {
        return request.picture(page, 3 * room, cancelled)
            .scaled(room, Qt::KeepAspectRatio, Qt::SmoothTransformation);
    };
    job_.start(draw, [this](const QImage& picture) {
        picture_ = picture;
        update();
    });
}

void PaperView::resizeEvent(QResizeEvent* /*event*/) {
    redraw();
}

void PaperView::paintEvent(QPaintEvent* /*event*/) {
    if (picture_.isNull())
        return;
    QRect paper({}, picture_.size().scaled(size(), Qt::KeepAspectRatio));
    paper.moveTo((width() - paper.width()) / 2, (height() - paper.height()) / 2);
    QPainter painter(this);
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    painter.drawImage(paper, picture_);
    painter.setPen(Theme::current().hairline);
    painter.drawRect(paper.adjusted(0, 0, -1, -1));
}

} // namespace lowbit
