#pragma once

#include "ui/collection/collection_checker.h"
#include "ui/collection/listed_records.h"

#include <QAbstractTableModel>

namespace lowbit {

/// The table model that lists the document's puzzles, one in each table row, filtered and sorted.
/// It updates itself when the document changes, and when CollectionChecker finds more verdicts or
/// ratings.
///
/// A large collection is sorted and filtered by a background job. The old rows stay until the new
/// rows are ready.
class CollectionModel : public QAbstractTableModel {
    Q_OBJECT

public:
    enum Column : std::uint8_t { Number, Name, Clues, Status, Difficulty, Hardest, ColumnCount };

    CollectionModel(const Document& document, const CollectionChecker& checker);

    RecordIndex recordAt(int row) const { return rows_.at(static_cast<std::size_t>(row)); }
    const std::vector<RecordIndex>& records() const { return rows_; }
    std::optional<int> rowOf(RecordIndex index) const;
    /// Returns false if the rows may still change. That is so if the rows were sorted or filtered
    /// by verdicts or ratings, and some of these were not known yet.
    bool isFinal() const { return final_; }
    /// Returns whether a job is still sorting or filtering the rows.
    bool isArranging() const { return isArranging_; }
    bool isFiltered() const { return filter_ != ListedRecords::Filter(); }
    bool passesFilter(RecordIndex index) const { return listedRecords().passes(index); }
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

    /// Returns the word that the list shows for each verdict, and then the word for an unreadable
    /// record.
    static QStringList verdictWords();

signals:
    void arrangingStarted();

private:
    ListedRecords listedRecords() const;
    /// Returns whether CollectionChecker has found every verdict and rating that is needed to sort
    /// and filter the rows.
    bool hasNeededFacts() const;
    /// Chooses and sorts the rows again.
    void rebuild();
    void setRows(std::vector<RecordIndex> rows, bool isFinal);
    /// Adds rows for the opened file's records from index `first` on, if they pass the filter.
    void appendRows(RecordIndex first);
    void handleAppended(RecordIndex first);
    void handleChanges(const Changes& before);
    void handleNewFacts();
    void refreshCells();
    QString textOf(RecordIndex index, Column column) const;

    const Document* document_;
    const CollectionChecker* checker_;
    ListedRecords::Filter filter_;
    ListedRecords::Order order_;
    std::vector<RecordIndex> rows_;
    bool showsVerdictsInRatingColumn_ = false;
    bool final_ = true;
    bool hadAllLevels_ = true;
    bool isArranging_ = false;
    Job<std::vector<RecordIndex>> job_;
};

} // namespace lowbit
