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

    /// Puzzles that each make one point. The first is the first lesson.
    static std::vector<Example> all();
};

} // namespace lowbit
