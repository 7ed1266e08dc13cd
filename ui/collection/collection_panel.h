#pragma once

#include "ui/collection/collection_export.h"
#include "ui/collection/collection_table.h"
#include "ui/document/loader.h"
#include "ui/parts/widgets.h"

class QProgressBar;

namespace lowbit {

class FilterBar;
class LevelChart;

/// A collection's list, with its filter and its progress. It hides while there is just one puzzle.
class CollectionPanel : public Card {
    Q_OBJECT

public:
    CollectionPanel(Document& document, Loader& loader, CollectionChecker& checker,
                    CollectionExport& exports);

    CollectionTable& table() const { return *table_; }
    const std::vector<RecordIndex>& listed() const { return model_.records(); }
    QList<QAction*> menuActions() const { return menuActions_; }

    /// Puts the action at the top of the list's context menu.
    void offerInContextMenu(QAction* action) {
        table_->insertAction(table_->actions().value(0), action);
    }
    /// Hides the list, or shows it again.
    QAction* showAction() const { return show_; }

    /// Scrolls to the puzzle on the board, and drops the filter if that hides it.
    void revealCurrent();
    /// The selected records, or none while the list is hidden.
    std::vector<RecordIndex> visibleSelection() const {
        return isVisible() ? table_->selection() : std::vector<RecordIndex>();
    }

signals:
    void listChanged();
    void added();

private:
    void makeActions(CollectionExport& exports);
    void findDuplicates();
    void refresh();
    void toggleWork();

    Document* document_;
    Loader* loader_;
    CollectionChecker* checker_;
    CollectionModel model_;
    CollectionTable* table_;
    FilterBar* filters_;
    LevelChart* chart_;
    QLabel* status_;
    QLabel* caveat_;
    QLabel* done_ = makeLabel({}, Tone::Muted);
    QProgressBar* progress_;
    QWidget* workRow_;
    QAction* show_ = nullptr;
    QAction* next_ = nullptr;
    QAction* previous_ = nullptr;
    QAction* find_ = nullptr;
    QAction* add_ = nullptr;
    QAction* remove_ = nullptr;
    QAction* duplicates_ = nullptr;
    QAction* work_ = nullptr;
    QList<QAction*> menuActions_;
};

} // namespace lowbit
