#pragma once

#include "ui/collection/collection_table.h"
#include "ui/collection/list_solver.h"
#include "ui/parts/widgets.h"

class QProgressBar;

namespace lowbit {

class FilterBar;
class LevelChart;

/// The list of a collection's puzzles, with its filters and a progress bar for finding their
/// verdicts and ratings. The panel is hidden while the document has only one puzzle. It also hides
/// itself in the modes Play and Watch, where a ListStepper (arrows to the previous and next puzzle)
/// is shown instead. The command ShowList shows or hides the panel in any mode.
class CollectionPanel : public Card {
    Q_OBJECT

public:
    CollectionPanel(Document& document, Loader& loader, CollectionChecker& checker,
                    CollectionExport& exports, Commands& commands);

    CollectionTable& table() const { return *table_; }
    /// Returns the records that pass the filters, in the order of the list.
    const std::vector<RecordIndex>& listed() const { return model_.records(); }

    /// Returns the list row that shows the puzzle on the board, or nothing if the filters hide that
    /// puzzle.
    std::optional<int> currentRow() const { return model_.rowOf(document_->contents().current); }

    /// Scrolls to the puzzle on the board, and clears the filters if they hide it.
    void revealCurrent();
    /// Returns the selected records, or no records while the list is hidden.
    std::vector<RecordIndex> visibleSelection() const {
        return isVisible() ? table_->selection() : std::vector<RecordIndex>();
    }

signals:
    void listChanged();
    /// Emitted when an empty puzzle has been added and is on the board.
    void added();

private:
    void registerCommands();
    void removeSelected();
    void addContextMenu();
    void layOut();
    void followMode(ModeId mode);
    void showFilters();
    void findDuplicates();
    void refresh();
    void refreshProgress();
    void stopOrResumeChecking();

    Document* document_;
    Loader* loader_;
    CollectionChecker* checker_;
    Commands* commands_;
    CollectionExport* exports_;
    CollectionModel model_;
    ListSolver solver_;
    CollectionTable* table_;
    FilterBar* filters_;
    LevelChart* chart_;
    QLabel* status_;
    QLabel* caveat_;
    QLabel* done_ = makeLabel({}, Tone::Muted);
    QProgressBar* progress_;
    QWidget* workRow_;
    QToolButton* stop_;
    ModeId mode_ = ModeId::Edit;
    /// Whether the list was switched on when the user last left Edit mode.
    bool isShownInEdit_ = true;
    bool areFiltersWanted_ = false; ///< Whether the user has asked for filters on a short list.
    bool revealsWhenArranged_ = false;
};

} // namespace lowbit
