#pragma once

#include "core/board/direction.h"
#include "ui/collection/collection_model.h"

#include <QTableView>

namespace lowbit {

/// The table of a collection's puzzles. Choosing a row puts its puzzle on the board, and the
/// current row follows the puzzle on the board.
class CollectionTable : public QTableView {
    Q_OBJECT

public:
    CollectionTable(Document& document, CollectionModel& model);

    /// Returns the selected records, in the order of the list.
    std::vector<RecordIndex> selection() const;
    /// Puts the next or the previous readable puzzle of the list on the board.
    void step(Direction direction);
    /// Scrolls to the puzzle on the board.
    void revealCurrent();

    /// Returns whether the table is putting a row's puzzle on the board at this moment.
    bool isChoosing() const { return isChoosing_; }
    /// Returns whether the collection has so many puzzles that filters and details are useful.
    bool isLong() const;

    /// Asks for the width of the main columns if the list is short, and of more columns if the list
    /// is long.
    QSize sizeHint() const override;
    /// Does nothing. Typed keys are meant for the filter or the board, and Qt's search would be
    /// slow in a million rows.
    void keyboardSearch(const QString& /*search*/) override {}

protected:
    bool event(QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void dataChanged(const QModelIndex& first, const QModelIndex& last,
                     const QList<int>& roles) override;

private:
    struct ColumnLayout {
        std::array<bool, CollectionModel::ColumnCount> shown{};
        int numberWidth = 0;

        bool operator==(const ColumnLayout&) const = default;
    };

    void setUpHeader();
    void followDocument();
    void saveSelection();
    void restoreSelection();
    bool hasNames() const;
    /// Returns the width that the column needs for its heading and its usual texts.
    int widthFor(CollectionModel::Column column) const;
    int widthOfMainColumns() const;
    /// Shows the main columns, and as many other columns as fit.
    void fitColumns();

    Document* document_;
    CollectionModel* model_;
    ColumnLayout layout_;
    bool isChoosing_ = false;
    Document::Id listedDocument_{}; ///< The document whose rows were listed last.
    /// The selection to restore after the rows are sorted or filtered.
    std::vector<RecordIndex> savedSelection_;
};

} // namespace lowbit
