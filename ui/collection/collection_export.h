#pragma once

#include "core/formats/writer.h"
#include "ui/collection/ratings_csv.h"
#include "ui/files/exporter.h"

namespace lowbit {

/// Part of a collection, its solutions or its ratings, as a new file.
class CollectionExport : public QObject {
    Q_OBJECT

public:
    CollectionExport(Exporter& exporter, Notifier& notifier, QWidget* window,
                     QObject* parent = nullptr)
        : QObject(parent), exporter_(&exporter), notifier_(&notifier), window_(window) {}

    void exportPuzzles(const Contents& contents, std::vector<RecordIndex> indexes);
    /// One line for each record, so that the lines stay aligned with the collection's.
    void exportSolutions(const Contents& contents);

    void exportRatings(const Contents& contents, std::vector<RatedRecord> records);

private:
    struct Selection {
        Contents contents;
        std::vector<RecordIndex> indexes;
        std::size_t unreadable = 0; ///< Selected records that are not among the indexes.
    };

    void confirmAndWrite(const std::shared_ptr<const Selection>& selection, const QString& path,
                         Layout layout);

    Exporter* exporter_;
    Notifier* notifier_;
    QWidget* window_;
    Job<Losses> losses_;
};

} // namespace lowbit
