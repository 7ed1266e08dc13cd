#pragma once

#include "ui/document/document.h"
#include "ui/theme/banner.h"
#include "ui/worker/worker.h"

namespace lowbit {

/// Writes part of a collection, or its solutions, to a new file in the background.
class Exporter : public QObject {
    Q_OBJECT

public:
    Exporter(const Document& document, Banner& banner) : document_(&document), banner_(&banner) {}

    void exportPuzzles(const std::vector<RecordIndex>& indexes);
    /// One line for each record, so that the lines stay aligned with the collection's.
    void exportSolutions();

private:
    void run(const QString& path, std::function<bool(QIODevice&, const Cancelled&)> fill);

    const Document* document_;
    Banner* banner_;
    Worker worker_;
};

} // namespace lowbit
