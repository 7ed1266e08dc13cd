#include "ui/board/board_view.h"

#include "ui/board/board_painter.h"
#include "ui/board/cell_delegate.h"
#include "ui/board/mark_places.h"
#include "ui/theme/fonts.h"

#include <QHeaderView>
#include <QKeyEvent>

namespace lowbit {
namespace {

/// A header that shows only the row or column numbers, with no frame or button.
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
        painter->setFont(pixelFont(font(), std::max(10.0, length() / 9.0 * 0.2)));
        painter->drawText(rect, Qt::AlignCenter, QString::number(section + 1));
    }
};

} // namespace

BoardView::BoardView(BoardModel& model, QWidget* parent) : QTableView(parent), model_(&model) {
    setHorizontalHeader(new Labels(Qt::Horizontal));
    setVerticalHeader(new Labels(Qt::Vertical));
    setModel(model_);
    setSelectionModel(&model_->cursor());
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
    connect(model_, &BoardModel::boardChanged, this, [this] {
        if (space_.isValid())
            fitInto(space_);
        viewport()->update();
    });
    connect(selectionModel(), &QItemSelectionModel::selectionChanged, this, [this] {
        // The line around a selection runs partly over unselected cells, so repaint the whole
        // board.
        if (selectsMany())
            viewport()->update();
    });
}

void BoardView::setSelectsMany(bool many) {
    setSelectionMode(many ? ExtendedSelection : SingleSelection);
    model_->cursor().selectCells({currentCell()});
}

void BoardView::fitInto(const QRect& space) {
    space_ = space;
    const int size = scene().board.size();
    const int room = std::min(space.width(), space.height());
    const int label = std::max(18, room / 28);
    const int cell = (room - label) / size;
    horizontalHeader()->setFixedHeight(label);
    verticalHeader()->setFixedWidth(label);
    horizontalHeader()->setDefaultSectionSize(cell);
    verticalHeader()->setDefaultSectionSize(cell);
    QRect square(0, 0, label + size * cell, label + size * cell);
    square.moveCenter(space.center());
    setGeometry(square);
    updateGeometries();
}

/// In Play mode (the only mode that selects many cells), keys such as Ctrl+Left move the cursor.
/// The Watch menu has the same keys as shortcuts. Accepting the ShortcutOverride event makes Qt
/// send the key to the board, and not run the menu's command.
///
/// On a large board, a letter may be a digit. While the board awaits input, it goes to the board
/// too, and not to the command that has this letter as its key.
bool BoardView::event(QEvent* event) {
    if (event->type() != QEvent::ShortcutOverride)
        return QTableView::event(event);
    if (const auto* key = static_cast<QKeyEvent*>(event);
        scene().awaitsInput && key->key() >= Qt::Key_A && key->key() <= Qt::Key_Z &&
        Input::of(*key, scene().board)) {
        event->accept();
        return true;
    }
    if (!selectsMany())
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

/// Handles Shift with an arrow key, which acts like a drag: each cell that the cursor passes is
/// added to the selection. QTableView would select a whole rectangle instead. Returns false if the
/// key was not handled.
bool BoardView::extendSelection(const QKeyEvent& event) {
    constexpr std::array moves{MoveLeft, MoveUp, MoveRight, MoveDown};
    if (event.key() < Qt::Key_Left || event.key() > Qt::Key_Down ||
        !event.modifiers().testFlag(Qt::ShiftModifier))
        return false;
    const Cell from = currentCell();
    const QModelIndex to =
        moveCursor(moves.at(static_cast<std::size_t>(event.key() - Qt::Key_Left)), {});
    if (selectsMany())
        selectionModel()->select(currentIndex(), QItemSelectionModel::Select);
    selectionModel()->setCurrentIndex(to, selectsMany() ? QItemSelectionModel::Select
                                                        : QItemSelectionModel::ClearAndSelect);
    emit dragged(from, currentCell());
    return true;
}

bool BoardView::isMeantAsDigit(const QKeyEvent& event) const {
    const QString text = event.text();
    return scene().awaitsInput && text.size() == 1 &&
           !event.modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier |
                                           Qt::MetaModifier) &&
           (text.front().isDigit() || (text.front().isLetter() && scene().board.size() > 9));
}

void BoardView::keyPressEvent(QKeyEvent* event) {
    if (extendSelection(*event))
        return;
    // Alt with an arrow key is the shortcut of a command. While that command is disabled, Qt sends
    // the key here, but the key must not move the cursor.
    if (const auto input = Input::of(*event, scene().board))
        emit typed(*input);
    else if (isMeantAsDigit(*event))
        emit otherSymbolTyped(event->text().toUpper());
    else if (!event->modifiers().testFlag(Qt::AltModifier))
        QTableView::keyPressEvent(event);
}

void BoardView::inputMethodEvent(QInputMethodEvent* event) {
    for (const QChar character : event->commitString())
        if (const auto input = Input::of(character, scene().board))
            emit typed(*input);
}

Digit BoardView::candidateAt(QPointF point) const {
    const QModelIndex index = indexAt(point.toPoint());
    const QRectF cell = visualRect(index);
    return markAt(BoardModel::lookAt(index), (point - cell.center()) / cell.width(), scene().board);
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

/// A drag selects a cell only when it passes near the cell's centre. So a diagonal drag does not
/// select the cells whose corners it touches.
void BoardView::mouseMoveEvent(QMouseEvent* event) {
    if (!event->buttons().testFlag(Qt::LeftButton))
        return;
    const QLineF way(std::exchange(dragged_, event->position()), event->position());
    // A fast mouse skips whole cells between two events, so test many points along its way.
    const int samples = 1 + static_cast<int>(way.length() / 4);
    for (int sample = 1; sample <= samples; ++sample) {
        const QPointF point = way.pointAt(1.0 * sample / samples);
        const QModelIndex index = indexAt(point.toPoint());
        const QRectF cell = visualRect(index);
        if (index.isValid() && index != currentIndex() &&
            QLineF(cell.center(), point).length() < 0.48 * cell.width()) {
            const Cell from = currentCell();
            selectionModel()->setCurrentIndex(index, selectsMany()
                                                         ? QItemSelectionModel::Select
                                                         : QItemSelectionModel::ClearAndSelect);
            emit dragged(from, currentCell());
        }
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
    BoardPainter board(painter, viewport()->rect(), scene().board, theme);
    board.paintOverlay(scene());
    const CellSet selected = model_->cursor().selectedCells();
    if (selected != CellSet{currentCell()})
        board.paintSelection(selected);
    const bool prominent = hasFocus() && scene().awaitsInput;
    if (!scene().hidesCursor && !scene().cells[currentCell()].outlined)
        board.paintOutline(currentCell(), selected != CellSet{currentCell()} ? theme.ink
                                          : prominent                        ? theme.accent
                                                      : blend(theme.muted, theme.paper, 0.4));
}

// QTableView's versions of the next two functions switch input methods off, unless the cell has an
// editor widget. Our cells have no editor. But Chinese and Japanese users type digits through an
// input method, so we switch input methods on again.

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
