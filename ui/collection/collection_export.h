#pragma once

#include "core/formats/writer.h"
#include "ui/collection/collection_facts.h"
#include "ui/collection/ratings_csv.h"
#include "ui/collection/verdict_tally.h"
#include "ui/files/exporter.h"

#include <atomic>

namespace lowbit {

/// Exports selected puzzles of a collection, or the collection's solutions or ratings, to a new
/// file.
class CollectionExport : public QObject {
    Q_OBJECT

public:
    CollectionExport(Exporter& exporter, Notifier& notifier, QWidget* window,
                     QObject* parent = nullptr);

    Notifier& notifier() const { return *notifier_; }

    void exportPuzzles(const Contents& contents, std::vector<RecordIndex> indexes);
    /// Writes one line for each record, even if it has no solution, so that line N of the new file
    /// belongs to record N of the collection.
    void saveSolutions(const Contents& contents);
    /// Returns how many solutions have been written. Returns nothing unless solutions are being
    /// saved.
    std::optional<RecordIndex> savedSolutionCount() const;

    void exportRatings(const Contents& contents, const CollectionFacts& facts,
                       const std::vector<RecordIndex>& indexes);

signals:
    /// Emitted when savedSolutionCount() may have changed.
    void progressed();
    /// Emitted when the solutions have been saved. The receiver should show `message`, followed by
    /// a summary of `tally`.
    void solutionsSaved(const lowbit::Notifier::Message& message,
                        const lowbit::VerdictTally& tally);

private:
    /// The data that is shared by two threads: the thread that saves the solutions, and the
    /// window's thread.
    struct SolutionsProgress {
        std::atomic<RecordIndex> written = 0;
        VerdictTally tally; ///< The window's thread may read this only after the saving has ended.
    };

    /// The puzzles to export.
    struct Selection {
        Contents contents;
        std::vector<RecordIndex> indexes;
        std::size_t unreadable = 0; ///< How many selected records were left out as unreadable.
    };

    void confirmAndWrite(const std::shared_ptr<const Selection>& selection, const QString& path,
                         Layout layout);
    void writeSolutions(const Contents& contents, const QString& path);

    Exporter* exporter_;
    Notifier* notifier_;
    QWidget* window_;
    std::shared_ptr<SolutionsProgress> solutions_; ///< Null unless solutions are being saved.
    QTimer progressTimer_;
    Job<Losses> losses_;
};

} // namespace lowbit
