#pragma once

#include "ui/board/scene.h"

#include <QAbstractTableModel>

namespace lowbit {

/// A scene as a 9 by 9 table, for the view and for screen readers.
class BoardModel : public QAbstractTableModel {
    Q_OBJECT

public:
    using QAbstractTableModel::QAbstractTableModel;

    const Scene& scene() const { return scene_; }
    void setScene(Scene scene);

    static Cell cellAt(const QModelIndex& index) { return {index.row(), index.column()}; }
    QModelIndex indexOf(Cell cell) const { return index(cell.row(), cell.column()); }

    int rowCount(const QModelIndex& parent) const override { return parent.isValid() ? 0 : 9; }
    int columnCount(const QModelIndex& parent) const override { return rowCount(parent); }
    QVariant data(const QModelIndex& index, int role) const override;

private:
    QString spoken(Cell cell) const;

    Scene scene_;
};

} // namespace lowbit
