#pragma once

#include "ui/files/exporter.h"
#include "ui/search/frame.h"
#include "ui/search/tree_layout.h"

#include <QCoreApplication>

namespace lowbit {

/// The search as files to take to class.
class SearchExport {
    Q_DECLARE_TR_FUNCTIONS(SearchExport)

public:
    static void tree(Exporter& exporter, const TreeLayout& tree);
    /// Asks for a range, suggesting the steps up to the one shown. `start` has taken none yet.
    static void steps(Exporter& exporter, QWidget* window, const Search& start,
                      const std::optional<Frame>& shown);
};

} // namespace lowbit
