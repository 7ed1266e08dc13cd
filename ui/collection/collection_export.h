#pragma once

#include "core/formats/writer.h"
#include "ui/collection/ratings_csv.h"
#include "ui/files/exporter.h"

namespace lowbit {

/// Exports selected puzzles of a collection, or the collection's solutions or ratings, to a new
/// file.
class CollectionExport : public QObject {
    Q_OBJECT

public:
    CollectionExport(Exporter& exporter, Notifier& notifier, QWidget* window,
                     QObject* parent = nullptr)
        : QObject(parent), exporter_(&exporter), notifier_(&notifier), window_(window) {}

    void exportPuzzles(const Contents& contents, std::vector<RecordIndex> indexes);
    /// Writes one line for each record, even if it has no solution, so that line N of the new file
    /// belongs to record N of the collection.
    void exportSolutions(const Contents& contents);

    void exportRatings(const Contents& contents, std::vector<RatedRecord> records);

private:
    /// The puzzles to export.
    struct Selection {
        Contents contents;
        std::vector<RecordIndex> indexes;
        std::size_t unreadable = 0; ///< How many selected records were left out as unreadable.
    };

    void confirmAndWrite(const std::shared_ptr<const Selection>& selection, const QString& path,
                         Layout layout);

    Exporter* exporter_;
    Notifier* notifier_;
    QWidget* window_;
    Job<Losses> losses_;
};

} // namespace lowbit
