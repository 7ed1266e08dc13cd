#include "ui/board/board_view.h"

#include "ui/board/board_painter.h"
#include "ui/board/cell_delegate.h"
#include "ui/board/mark_places.h"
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
    connect(selectionModel(), &QItemSelectionModel::selectionChanged, this, [this] {
        if (selectsMany())
            viewport()->update(); // The line around a selection also changes beside it.
        emit selectedCellsChanged();
    });
    setCurrentCell({});
}

void BoardView::setCurrentCell(Cell cell) {
    // Not setCurrentIndex(), which would extend the selection while Shift is held for a digit.
    if (currentIndex() != model_->indexOf(cell))
        selectionModel()->setCurrentIndex(model_->indexOf(cell),
                                          QItemSelectionModel::ClearAndSelect);
}

CellSet BoardView::selectedCells() const {
    CellSet cells;
    for (const QModelIndex& index : selectedIndexes())
        cells.insert(BoardModel::cellAt(index));
    return cells.empty() ? CellSet{currentCell()} : cells;
}

void BoardView::selectCells(CellSet cells) {
    QItemSelection selection;
    for (const Cell cell : cells)
        selection.select(model_->indexOf(cell), model_->indexOf(cell));
    selectionModel()->select(selection, QItemSelectionModel::ClearAndSelect);
}

void BoardView::setSelectsMany(bool many) {
    setSelectionMode(many ? ExtendedSelection : SingleSelection);
    selectCells({currentCell()});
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

/// In a game, a key that moves belongs to the board, and not to the search, which would spoil it.
bool BoardView::event(QEvent* event) {
    if (event->type() != QEvent::ShortcutOverride || !selectsMany())
        return QTableView::event(event);
    const QKeyCombination keys = static_cast<QKeyEvent*>(event)->keyCombination();
    const bool turnsPage = keys.key() == Qt::Key_PageUp || keys.key() == Qt::Key_PageDown;
    const bool moves = keys.key() >= Qt::Key_Home && keys.key() <= Qt::Key_Down;
    if (keys.keyboardModifiers().testFlag(turnsPage ? Qt::ControlModifier : Qt::AltModifier) ||
        !(moves || turnsPage))
        return QTableView::event(event);
    event->accept();
    return true;
}

/// Shift with an arrow adds the cells along the way, where a table would make a rectangle.
bool BoardView::extendSelection(const QKeyEvent& event) {
    constexpr std::array moves{MoveLeft, MoveUp, MoveRight, MoveDown};
    if (!selectsMany() || event.key() < Qt::Key_Left || event.key() > Qt::Key_Down ||
        !event.modifiers().testFlag(Qt::ShiftModifier))
        return false;
    const QModelIndex to =
        moveCursor(moves.at(static_cast<std::size_t>(event.key() - Qt::Key_Left)), {});
    selectionModel()->select(currentIndex(), QItemSelectionModel::Select);
    selectionModel()->setCurrentIndex(to, QItemSelectionModel::Select);
    return true;
}

void BoardView::keyPressEvent(QKeyEvent* event) {
    if (extendSelection(*event))
        return;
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

Digit BoardView::candidateAt(QPointF point) const {
    const QModelIndex index = indexAt(point.toPoint());
    const QRectF cell = visualRect(index);
    return markAt(BoardModel::lookAt(index), (point - cell.center()) / cell.width());
}

void BoardView::mousePressEvent(QMouseEvent* event) {
    const QModelIndex index = indexAt(event->pos());
    if (!index.isValid())
        return;
    dragged_ = event->position();
    const Digit candidate = candidateAt(event->position());
    const Qt::KeyboardModifiers keys = selectsMany() ? event->modifiers() : Qt::NoModifier;
    const bool marksSelection =
        event->button() == Qt::RightButton && selectionModel()->isSelected(index);
    using Selection = QItemSelectionModel;
    selectionModel()->setCurrentIndex(index, keys.testFlag(Qt::ControlModifier) ? Selection::Toggle
                                             : keys.testFlag(Qt::ShiftModifier) || marksSelection
                                                 ? Selection::Select
                                                 : Selection::ClearAndSelect);
    if (event->button() == Qt::RightButton)
        emit typed({Input::Kind::Mark, candidate});
    else if (event->button() == Qt::LeftButton && keys == Qt::NoModifier)
        emit cellClicked(currentCell(), candidate);
}

/// A drag adds the cells that it passes well inside, so that it can go diagonally.
void BoardView::mouseMoveEvent(QMouseEvent* event) {
    if (!event->buttons().testFlag(Qt::LeftButton))
        return;
    const QLineF way(std::exchange(dragged_, event->position()), event->position());
    const int samples = 1 + static_cast<int>(way.length() / 4); // A quick mouse skips whole cells.
    for (int sample = 1; sample <= samples; ++sample) {
        const QPointF point = way.pointAt(1.0 * sample / samples);
        const QModelIndex index = indexAt(point.toPoint());
        const QRectF cell = visualRect(index);
        if (index.isValid() && index != currentIndex() &&
            QLineF(cell.center(), point).length() < 0.48 * cell.width())
            selectionModel()->setCurrentIndex(index, selectsMany()
                                                         ? QItemSelectionModel::Select
                                                         : QItemSelectionModel::ClearAndSelect);
    }
}

void BoardView::mouseDoubleClickEvent(QMouseEvent* event) {
    if (selectsMany() && event->button() == Qt::LeftButton &&
        event->modifiers() == Qt::NoModifier && indexAt(event->pos()) == currentIndex())
        emit cellDoubleClicked(currentCell(), candidateAt(event->position()));
    else if (selectsMany() || indexAt(event->pos()) != currentIndex())
        mousePressEvent(event);
}

void BoardView::paintEvent(QPaintEvent* event) {
    QTableView::paintEvent(event);
    const Theme& theme = Theme::current();
    QPainter painter(viewport());
    BoardPainter board(painter, viewport()->rect(), theme);
    board.paintOverlay(scene());
    const CellSet selected = selectedCells();
    if (selected != CellSet{currentCell()})
        board.paintSelection(selected);
    const bool prominent = hasFocus() && scene().awaitsInput;
    if (!scene().cells[currentCell()].outlined)
        board.paintOutline(currentCell(), selected != CellSet{currentCell()} ? theme.ink
                                          : prominent                        ? theme.accent
                                                      : blend(theme.muted, theme.paper, 0.4));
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
