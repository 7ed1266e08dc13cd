#pragma once

#include "core/board/grid.h"

#include <QCoreApplication>

#include <vector>

namespace lowbit {

struct Example {
    Q_DECLARE_TR_FUNCTIONS(Example)

public:
    QString lesson;
    QString name;
    Grid clues;

    /// Famous puzzles, from the gentlest for the search to the cruellest.
    static std::vector<Example> all();
};

} // namespace lowbit
