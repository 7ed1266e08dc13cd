#pragma once

#include "core/board/direction.h"
#include "ui/collection/collection_model.h"

#include <QTableView>

namespace lowbit {

/// The rows of a collection. Its current row and the puzzle on the board follow each other.
class CollectionTable : public QTableView {
    Q_OBJECT

public:
    CollectionTable(Document& document, CollectionModel& model);

    /// The selected records, in the list's order.
    std::vector<RecordIndex> selection() const;
    /// Puts the nearest readable puzzle above or below this one on the board.
    void step(Direction direction);
    /// Scrolls to the puzzle on the board.
    void revealCurrent();

    /// Just wide enough for the columns that have something to show.
    QSize sizeHint() const override;
    /// Typing is for the filter and the board, not for a search through a million rows.
    void keyboardSearch(const QString& /*search*/) override {}

protected:
    bool event(QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void dataChanged(const QModelIndex& first, const QModelIndex& last,
                     const QList<int>& roles) override;

private:
    void setUpHeader();
    void followDocument();
    void noteSelection();
    void restoreSelection();
    void showNamesIfAny();
    void showVerdictsIfTheyFit();
    int widthWithoutVerdicts() const;

    Document* document_;
    CollectionModel* model_;
    Document::Id source_{};         ///< Of the rows that were last listed.
    std::vector<RecordIndex> kept_; ///< The selection, across a new order or filter.
};

} // namespace lowbit
