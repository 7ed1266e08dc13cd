#pragma once

#include "ui/collection/surveyor.h"

#include <QAbstractTableModel>

namespace lowbit {

/// The document's puzzles as a table. It sorts and filters a bare list of record numbers itself,
/// because a proxy model takes seconds over a million rows.
class CollectionModel : public QAbstractTableModel {
    Q_OBJECT

public:
    enum Column : std::uint8_t { Number, Name, Clues, Status, Difficulty, ColumnCount };

    struct Filter {
        QString text{}; ///< Part of a name, or a number.
        std::optional<Verdict> verdict{};
        std::optional<Level> level{};
        bool unreadableOnly = false;
    };

    CollectionModel(const Document& document, const Surveyor& surveyor);

    RecordIndex recordAt(int row) const { return rows_.at(static_cast<std::size_t>(row)); }
    const std::vector<RecordIndex>& records() const { return rows_; }
    std::optional<int> rowOf(RecordIndex index) const;
    void setFilter(const Filter& filter);

    int rowCount(const QModelIndex& parent = {}) const override {
        return parent.isValid() ? 0 : static_cast<int>(rows_.size());
    }
    int columnCount(const QModelIndex& parent = {}) const override {
        return parent.isValid() ? 0 : ColumnCount;
    }
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    void sort(int column, Qt::SortOrder order) override;

private:
    void rebuild();
    void arrange();
    void takeAppended(RecordIndex first);
    void takeChanges(const Changes& before);
    void takeFacts();
    void refreshCells();
    bool isArranged() const;
    bool hasNeededFacts() const;
    bool passes(RecordIndex index) const;

    QString textOf(RecordIndex index, Column column) const;
    QByteArray titleOf(RecordIndex index) const;
    /// None sorts last in either order.
    std::optional<int> keyOf(RecordIndex index) const;

    const Document* document_;
    const Surveyor* surveyor_;
    std::vector<RecordIndex> rows_;
    Filter filter_;
    Column sortColumn_ = Number;
    Qt::SortOrder sortOrder_ = Qt::AscendingOrder;
    bool settled_ = false; ///< The facts that the order and the filter need were all there.
};

} // namespace lowbit
