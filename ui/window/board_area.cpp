#include "ui/window/board_area.h"

#include "ui/parts/widgets.h"

namespace lowbit {
namespace {

constexpr int gap = 14;
constexpr int smallestBoard = 330;
/// The unit of these two widths is the width of one digit in the widget's font.
constexpr int narrowestPanel = 57;
constexpr int widestPanel = 150;
/// The panel's minimum height, in multiples of the font's size. It is not counted in lines of text,
/// because some fonts, such as Noto Sans, have very tall lines. These would make the window too
/// high for a laptop.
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
