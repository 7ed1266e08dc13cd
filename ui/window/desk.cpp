#include "ui/window/desk.h"

#include "ui/parts/widgets.h"

namespace lowbit {
namespace {

constexpr int gap = 14;

class DeskLayout : public QHBoxLayout {
public:
    using QHBoxLayout::QHBoxLayout;

    void setGeometry(const QRect& area) override {
        // Not the box layout's own: the panel would answer a width that it does not keep.
        QLayout::setGeometry(area); // NOLINT(bugprone-parent-virtual-call)
        QLayoutItem* board = itemAt(0);
        QLayoutItem* panel = itemAt(1);
        const int width =
            std::max(panel->minimumSize().width(),
                     std::min(area.width() - area.height() - gap, panel->maximumSize().width()));
        board->setGeometry(area.adjusted(0, 0, -width - gap, 0));
        panel->setGeometry(area.adjusted(area.width() - width, 0, 0, 0));
    }
};

} // namespace

QWidget* makeDesk(QWidget* board, QWidget* panel) {
    auto* desk = new QWidget;
    auto* layout = new DeskLayout(desk);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->setSpacing(gap);
    layout->addWidget(board);
    layout->addWidget(panel);
    panel->setMaximumWidth(digitsWide(*panel, 150));
    return desk;
}

} // namespace lowbit
