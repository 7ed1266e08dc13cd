#include "ui/board/board_model.h"

#include "ui/wording/board_text.h"

namespace lowbit {

void BoardModel::setScene(Scene scene) {
    if (scene == scene_)
        return;
    scene_ = std::move(scene);
    emit dataChanged(index(0, 0), index(8, 8));
}

QVariant BoardModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid())
        return {};
    if (role == Qt::AccessibleTextRole)
        return spoken(cellAt(index));
    const std::optional<Digit> digit = scene_.cells[cellAt(index)].digit;
    return role == Qt::DisplayRole && digit ? BoardText::name(*digit) : QVariant();
}

QString BoardModel::spoken(Cell cell) const {
    const CellLook& look = scene_.cells[cell];
    QStringList parts{BoardText::name(Unit::row(cell.row())),
                      BoardText::name(Unit::column(cell.column()))};
    if (look.digit) {
        const std::array patterns{tr("clue %1"), QString("%1"), tr("guess %1"), tr("proposed %1"),
                                  tr("%1 taken out")};
        parts << patterns.at(static_cast<std::size_t>(look.ink)).arg(look.digit->value());
    } else {
        parts << tr("empty");
        if (!look.candidates.empty())
            parts << (look.candidates.hasSeveral() ? tr("candidates %1") : tr("candidate %1"))
                         .arg(BoardText::listOf(look.candidates));
    }
    if (look.wrong)
        parts << tr("marked as wrong");
    if (look.deadEnd)
        parts << tr("dead end");
    return parts.join(tr(", "));
}

} // namespace lowbit
