#pragma once

#include "core/board/grid.h"

#include <QCoreApplication>

#include <vector>

namespace lowbit {

/// A puzzle in the Examples menu.
struct Example {
    Q_DECLARE_TR_FUNCTIONS(Example)

public:
    /// What the puzzle shows, such as "Needs no guess".
    QString lesson;
    /// The puzzle's name, or where it comes from.
    QString name;
    Grid clues;

    /// Returns the examples in the order of the menu.
    static std::vector<Example> all();
};

} // namespace lowbit
