#pragma once

#include "ui/collection/listed_records.h"

#include <QAbstractTableModel>

namespace lowbit {

/// The table model of the document's puzzles, filtered and sorted. It updates itself when the
/// document changes or the checker finds new facts.
class CollectionModel : public QAbstractTableModel {
    Q_OBJECT

public:
    enum Column : std::uint8_t { Number, Name, Clues, Status, Difficulty, Hardest, ColumnCount };

    CollectionModel(const Document& document, const CollectionChecker& checker);

    RecordIndex recordAt(int row) const { return rows_.at(static_cast<std::size_t>(row)); }
    const std::vector<RecordIndex>& records() const { return rows_; }
    std::optional<int> rowOf(RecordIndex index) const;
    /// Returns whether every verdict and rating that the order and the filter need was known when
    /// the rows were chosen. If not, the rows may still change.
    bool isFinal() const { return final_; }
    void setFilter(const ListedRecords::Filter& filter);
    /// Use this when the verdict column is hidden. The rating column then shows the verdict of each
    /// puzzle that does not have exactly one solution.
    void setShowsVerdictsInRatingColumn(bool shows) { showsVerdictsInRatingColumn_ = shows; }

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
    void handleAppended(RecordIndex first);
    void handleChanges(const Changes& before);
    void handleNewFacts();
    void refreshCells();
    QString textOf(RecordIndex index, Column column) const;

    const Document* document_;
    const CollectionChecker* checker_;
    ListedRecords listed_;
    std::vector<RecordIndex> rows_;
    bool showsVerdictsInRatingColumn_ = false;
    bool final_ = true;
    bool hadAllLevels_ = true;
};

} // namespace lowbit
