#pragma once

#include "ui/parts/text_cache.h"

#include <QAbstractItemDelegate>

namespace lowbit {

/// Paints one cell of a BoardModel. It has no editor widget, because a key changes the cell
/// directly.
class CellDelegate : public QAbstractItemDelegate {
public:
    using QAbstractItemDelegate::QAbstractItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override;
    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override;

private:
    mutable TextCache texts_;
};

} // namespace lowbit
