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

    /// Asks for just enough width for the columns that have something to show.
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
    void setUpHeader();
    void followDocument();
    void saveSelection();
    void restoreSelection();
    void showNamesIfAny();
    void showVerdictsIfTheyFit();
    int widthWithoutVerdicts() const;

    Document* document_;
    CollectionModel* model_;
    Document::Id listedDocument_{}; ///< The document whose rows were listed last.
    /// The selection to restore after the rows are sorted or filtered.
    std::vector<RecordIndex> savedSelection_;
};

} // namespace lowbit
