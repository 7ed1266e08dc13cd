#include "ui/board/board_view.h"

#include "ui/board/board_painter.h"
#include "ui/board/cell_delegate.h"
#include "ui/theme/fonts.h"

#include <QHeaderView>
#include <QKeyEvent>

namespace lowbit {
namespace {

/// Row or column numbers with no chrome.
class Labels : public QHeaderView {
public:
    explicit Labels(Qt::Orientation orientation) : QHeaderView(orientation) {
        setSectionResizeMode(Fixed);
        setMinimumSectionSize(1);
    }

protected:
    void paintSection(QPainter* painter, const QRect& rect, int section) const override {
        painter->fillRect(rect, Theme::current().window);
        painter->setPen(Theme::current().muted);
        painter->setFont(pixelFont(font(), std::max(10.0, defaultSectionSize() * 0.2)));
        painter->drawText(rect, Qt::AlignCenter, QString::number(section + 1));
    }
};

} // namespace

BoardView::BoardView(BoardModel& model, QWidget* parent) : QTableView(parent), model_(&model) {
    setHorizontalHeader(new Labels(Qt::Horizontal));
    setVerticalHeader(new Labels(Qt::Vertical));
    setModel(model_);
    setItemDelegate(new CellDelegate(this));
    setAccessibleName(tr("Sudoku board"));
    setLayoutDirection(Qt::LeftToRight);
    setFrameShape(NoFrame);
    setShowGrid(false);
    setCornerButtonEnabled(false);

    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setSelectionMode(SingleSelection);
    setEditTriggers(NoEditTriggers);
    setTabKeyNavigation(false);

    setInputMethodHints(Qt::ImhPreferNumbers);
    setCurrentCell({});
}

void BoardView::fitInto(const QRect& space) {
    const int room = std::min(space.width(), space.height());
    const int label = std::max(18, room / 28);
    const int cell = (room - label) / 9;
    horizontalHeader()->setFixedHeight(label);
    verticalHeader()->setFixedWidth(label);
    horizontalHeader()->setDefaultSectionSize(cell);
    verticalHeader()->setDefaultSectionSize(cell);
    QRect square(0, 0, label + 9 * cell, label + 9 * cell);
    square.moveCenter(space.center());
    setGeometry(square);
    updateGeometries();
}

void BoardView::keyPressEvent(QKeyEvent* event) {
    if (const auto input = Input::of(*event))
        emit typed(*input);
    else if (!event->modifiers().testFlag(
                 Qt::AltModifier)) // The key of an action that is disabled.
        QTableView::keyPressEvent(event);
}

void BoardView::inputMethodEvent(QInputMethodEvent* event) {
    for (const QChar character : event->commitString())
        if (const auto input = Input::of(character))
            emit typed(*input);
}

void BoardView::mousePressEvent(QMouseEvent* event) {
    QTableView::mousePressEvent(event);
    const QRectF cell = visualRect(indexAt(event->pos()));
    if (!cell.isValid())
        return;
    const Digit candidate =
        BoardPainter::candidateAt((event->position() - cell.topLeft()) / cell.width());
    if (event->button() == Qt::RightButton)
        emit typed({Input::Kind::Mark, candidate});
    else if (event->button() == Qt::LeftButton)
        emit cellClicked(currentCell(), candidate);
}

void BoardView::paintEvent(QPaintEvent* event) {
    QTableView::paintEvent(event);
    const Theme& theme = Theme::current();
    QPainter painter(viewport());
    BoardPainter board(painter, viewport()->rect(), theme);
    board.paintOverlay(scene());
    const bool prominent = hasFocus() && scene().awaitsInput;
    if (!scene().cells[currentCell()].outlined)
        board.paintOutline(currentCell(),
                           prominent ? theme.accent : blend(theme.muted, theme.paper, 0.4));
}

// An item view switches input methods off on these two events, unless the item has an editor.

void BoardView::focusInEvent(QFocusEvent* event) {
    QTableView::focusInEvent(event);
    setAttribute(Qt::WA_InputMethodEnabled);
}

void BoardView::currentChanged(const QModelIndex& current, const QModelIndex& previous) {
    QTableView::currentChanged(current, previous);
    setAttribute(Qt::WA_InputMethodEnabled);
    emit currentCellChanged();
}

} // namespace lowbit
