#include "ui/window/board_area.h"

#include "ui/parts/widgets.h"

namespace lowbit {
namespace {

constexpr int gap = 14;
constexpr int smallestBoard = 330;
/// The two widths of the panel are multiples of the width of a digit.
constexpr int narrowestPanel = 54;
constexpr int widestPanel = 150;
/// The panel's minimum height, in multiples of the font's size. It is not counted in lines, because
/// the tall lines of the font Noto Sans would make the window too high for a laptop.
constexpr int lowestPanel = 30;

} // namespace

BoardArea::BoardArea(BoardView* board, QWidget* panel) : board_(board), panel_(panel) {
    board_->setParent(this);
    panel_->setParent(this);
    panel_->layout()->setSizeConstraint(QLayout::SetNoConstraint);
    setMinimumSize(smallestBoard + gap + digitsWide(*this, narrowestPanel),
                   std::max(smallestBoard, lowestPanel * fontInfo().pixelSize()));
}

void BoardArea::resizeEvent(QResizeEvent* /*event*/) {
    const int panelWidth = std::clamp(width() - height() - gap, digitsWide(*this, narrowestPanel),
                                      digitsWide(*this, widestPanel));
    board_->fitInto(rect().adjusted(0, 0, -panelWidth - gap, 0));
    panel_->setGeometry(rect().adjusted(width() - panelWidth, 0, 0, 0));
}

} // namespace lowbit
