#pragma once

#include "ui/collection/listed_records.h"

#include <QAbstractTableModel>

namespace lowbit {

/// A listing of the document's puzzles as a table, kept up to date.
class CollectionModel : public QAbstractTableModel {
    Q_OBJECT

public:
    enum Column : std::uint8_t { Number, Name, Clues, Status, Difficulty, Hardest, ColumnCount };

    CollectionModel(const Document& document, const CollectionChecker& checker);

    RecordIndex recordAt(int row) const { return rows_.at(static_cast<std::size_t>(row)); }
    const std::vector<RecordIndex>& records() const { return rows_; }
    std::optional<int> rowOf(RecordIndex index) const;
    /// Whether the order and the filter had all the verdicts and ratings that they need.
    bool isFinal() const { return final_; }
    void setFilter(const ListedRecords::Filter& filter);
    /// For a list with no room for both: a puzzle that can have no rating shows its verdict there.
    void setVerdictsAmongRatings(bool among) { verdictsAmongRatings_ = among; }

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
    void takeAppended(RecordIndex first);
    void takeChanges(const Changes& before);
    void takeFacts();
    void refreshCells();
    QString textOf(RecordIndex index, Column column) const;

    const Document* document_;
    const CollectionChecker* checker_;
    ListedRecords listing_;
    std::vector<RecordIndex> rows_;
    bool verdictsAmongRatings_ = false;
    bool final_ = true;
    bool hadAllLevels_ = true;
};

} // namespace lowbit
