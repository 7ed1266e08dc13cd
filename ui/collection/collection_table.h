#pragma once

#include "core/board/direction.h"
#include "ui/collection/collection_model.h"

#include <QTableView>

namespace lowbit {

/// The table that lists a collection's puzzles. Choosing a table row puts its puzzle on the board.
/// When another puzzle comes onto the board, that puzzle's row becomes the current row.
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

    /// Returns true only during the call in which the table puts the chosen puzzle on the board. A
    /// slot can use this to tell whether the table caused the change of puzzle.
    bool isChoosing() const { return isChoosing_; }
    /// Returns whether the collection has so many puzzles that filters and details are useful.
    bool isLong() const;

    /// Asks for enough width for the number, name, clue count and rating. A long list also asks for
    /// the width of the technique column, and in a wide window of the verdict column.
    QSize sizeHint() const override;
    /// Does nothing. Qt's version would jump to the row that starts with the typed text, which is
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
    /// Shows the columns for the number, the name (if any) and the rating, and as many other
    /// columns as fit.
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
