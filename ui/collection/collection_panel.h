#pragma once

#include "ui/collection/collection_export.h"
#include "ui/collection/collection_table.h"
#include "ui/commands/commands.h"
#include "ui/document/loader.h"
#include "ui/parts/widgets.h"

class QProgressBar;

namespace lowbit {

class FilterBar;
class LevelChart;

/// The list of a collection's puzzles, with its filters and the progress of checking them. The
/// panel is hidden while the document has only one puzzle.
class CollectionPanel : public Card {
    Q_OBJECT

public:
    CollectionPanel(Document& document, Loader& loader, CollectionChecker& checker,
                    CollectionExport& exports, Commands& commands);

    CollectionTable& table() const { return *table_; }
    /// Returns the records that pass the filters, in the order of the list.
    const std::vector<RecordIndex>& listed() const { return model_.records(); }

    /// Scrolls to the puzzle on the board, and clears the filters if they hide it.
    void revealCurrent();
    /// The selected records, or none while the list is hidden.
    std::vector<RecordIndex> visibleSelection() const {
        return isVisible() ? table_->selection() : std::vector<RecordIndex>();
    }

signals:
    void listChanged();
    /// Emitted when an empty puzzle has been added and is on the board.
    void added();

private:
    void registerCommands();
    void registerExports(CollectionExport& exports);
    void findDuplicates();
    void refresh();
    void stopOrResumeChecking();

    Document* document_;
    Loader* loader_;
    CollectionChecker* checker_;
    Commands* commands_;
    CollectionModel model_;
    CollectionTable* table_;
    FilterBar* filters_;
    LevelChart* chart_;
    QLabel* status_;
    QLabel* caveat_;
    QLabel* done_ = makeLabel({}, Tone::Muted);
    QProgressBar* progress_;
    QWidget* workRow_;
};

} // namespace lowbit
