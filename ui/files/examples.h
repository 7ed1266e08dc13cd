#pragma once

#include "core/board/grid.h"

#include <QString>

#include <vector>

namespace lowbit {

struct Example {
    QString lesson;
    QString name;
    Grid clues;
};

/// Famous puzzles, from the gentlest for the search to the cruellest.
std::vector<Example> examples();

} // namespace lowbit
