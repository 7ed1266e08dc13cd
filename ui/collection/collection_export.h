#pragma once

#include "ui/document/contents.h"
#include "ui/files/exporter.h"

#include <QCoreApplication>

namespace lowbit {

/// Part of a collection, or its solutions, as a new file.
class CollectionExport {
    Q_DECLARE_TR_FUNCTIONS(CollectionExport)

public:
    static void puzzles(Exporter& exporter, const Contents& contents,
                        const std::vector<RecordIndex>& indexes);
    /// One line for each record, so that the lines stay aligned with the collection's.
    static void solutions(Exporter& exporter, const Contents& contents);
};

} // namespace lowbit
