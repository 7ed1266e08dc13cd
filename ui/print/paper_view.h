#pragma once

#include "ui/jobs/job.h"
#include "ui/print/booklet_request.h"

#include <QWidget>

namespace lowbit {

/// Shows one page of a booklet as it will be printed. A background thread draws the page, and the
/// previous picture stays until the new picture is ready.
class PaperView : public QWidget {
    Q_OBJECT

public:
    PaperView();

    /// Shows a page of the request's booklet. The first page has the number 1.
    void showPage(const BookletRequest& request, int page);
    const QImage& picture() const { return picture_; }

    QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void redraw();

    BookletRequest request_{};
    int page_ = 1;
    QImage picture_;
    Job<QImage> job_;
};

} // namespace lowbit
