#pragma once

#include "ui/print/paper_view.h"

class QLabel;
class QPushButton;

namespace lowbit {

/// Shows a booklet one page at a time, with buttons that turn the pages.
class PrintPreview : public QWidget {
    Q_OBJECT

public:
    PrintPreview();

    /// Shows the booklet of this request. The page number is kept, if the booklet has that page.
    void setRequest(BookletRequest request);
    void turnTo(int page);

private:
    BookletRequest request_{};
    int page_ = 1;
    PaperView* view_ = new PaperView;
    QPushButton* previous_;
    QPushButton* next_;
    QLabel* place_;
};

} // namespace lowbit
