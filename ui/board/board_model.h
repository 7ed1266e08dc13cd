#pragma once

#include "ui/board/board_cursor.h"
#include "ui/board/scene.h"

#include <QAbstractTableModel>

namespace lowbit {

/// Presents a Scene (a description of what each cell shows) to Qt's views as a table.
///
/// The model never changes the puzzle. It passes an edit to the active mode (Edit, Play or Watch).
/// The mode changes the Document, and then gives this model a new scene.
class BoardModel : public QAbstractTableModel {
    Q_OBJECT

public:
    /// The role that holds the whole CellLook of a cell. Qt::DisplayRole is the cell's digit as
    /// text, and Qt::EditRole is the digit as a number, with 0 for an empty cell.
    static constexpr int lookRole = Qt::UserRole;

    explicit BoardModel(QObject* parent = nullptr)
        : QAbstractTableModel(parent), cursor_(new BoardCursor(this)) {}

    const Scene& scene() const { return scene_; }
    void setScene(Scene scene);
    BoardCursor& cursor() const { return *cursor_; }

    static Cell cellAt(const QModelIndex& index) { return {index.row(), index.column()}; }
    QModelIndex indexOf(Cell cell) const { return index(cell.row(), cell.column()); }
    static CellLook lookAt(const QModelIndex& index) {
        return index.data(lookRole).value<CellLook>();
    }

    int rowCount(const QModelIndex& parent = {}) const final {
        return parent.isValid() ? 0 : size_;
    }
    int columnCount(const QModelIndex& parent = {}) const final { return rowCount(parent); }
    Qt::ItemFlags flags(const QModelIndex& index) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    /// Emits digitSet() if the cell is editable. Accessibility tools, such as screen readers, use
    /// this function to edit a cell.
    bool setData(const QModelIndex& index, const QVariant& value, int role = Qt::EditRole) override;

signals:
    /// Emitted when the scene is on another board than before.
    void boardChanged();
    /// Asks for the digit to be written in the cell. If `digit` is empty, it asks for the cell to
    /// be cleared.
    void digitSet(lowbit::Cell cell, std::optional<lowbit::Digit> digit);

private:
    void resize(int size);

    Scene scene_;
    int size_ = scene_.board.size();
    BoardCursor* cursor_;
};

} // namespace lowbit
