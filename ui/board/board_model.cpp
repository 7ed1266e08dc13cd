#include "ui/board/board_model.h"

#include "core/wording/board_text.h"
#include "ui/board/spoken_cell.h"

namespace lowbit {

void BoardModel::setScene(Scene scene) {
    if (scene == scene_)
        return;
    scene_ = std::move(scene);
    emit dataChanged(indexOf(allCells.front()), indexOf(allCells.back()));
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
        return look.digit ? BoardText::name(*look.digit) : QVariant();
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
        number < 0 || number > 9)
        return false;
    emit digitSet(cellAt(index), number == 0 ? std::nullopt : std::optional(Digit(number)));
    return true;
}

} // namespace lowbit
