#include "ui/board/board_model.h"

#include "core/wording/board_text.h"
#include "ui/board/spoken_cell.h"

namespace lowbit {

void BoardModel::setScene(Scene scene) {
    if (scene == scene_)
        return;
    const Board before = std::exchange(scene_, std::move(scene)).board;
    // The cursor may move here, and a mode may answer that move with a further scene.
    resize(scene_.board.size());
    if (before != scene_.board)
        emit boardChanged();
    emit dataChanged(index(0, 0), index(size_ - 1, size_ - 1));
}

/// A reset of the model would leave the cursor without a cell for a moment. So this function tells
/// the views only that the layout has changed.
void BoardModel::resize(int size) {
    if (size == size_)
        return;
    if (!scene_.board.contains(cursor_->cell()))
        cursor_->moveTo({});
    cursor_->selectCells({cursor_->cell()});
    emit layoutAboutToBeChanged();
    size_ = scene_.board.size();
    for (const QModelIndex& old : persistentIndexList())
        changePersistentIndex(old, index(old.row(), old.column()));
    emit layoutChanged();
}

Qt::ItemFlags BoardModel::flags(const QModelIndex& index) const {
    const bool editable = index.isValid() && scene_.editable.contains(cellAt(index));
    return QAbstractTableModel::flags(index).setFlag(Qt::ItemIsEditable, editable);
}

QVariant BoardModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid())
        return {};
    const CellLook& look = scene_.cells[cellAt(index)];
    switch (role) {
    case Qt::DisplayRole:
        return look.digit ? BoardText::name(*look.digit, scene_.board) : QVariant();
    case Qt::EditRole:
        return look.digit ? look.digit->value() : 0;
    case Qt::AccessibleTextRole:
        return SpokenCell::of(scene_, cellAt(index));
    case lookRole:
        return QVariant::fromValue(look);
    default:
        return {};
    }
}

bool BoardModel::setData(const QModelIndex& index, const QVariant& value, int role) {
    bool isNumber = true;
    const int number = value.toString().isEmpty() ? 0 : value.toInt(&isNumber);
    if (role != Qt::EditRole || !flags(index).testFlag(Qt::ItemIsEditable) || !isNumber ||
        number < 0 || number > size_)
        return false;
    emit digitSet(cellAt(index), number == 0 ? std::nullopt : std::optional(Digit(number)));
    return true;
}

} // namespace lowbit
