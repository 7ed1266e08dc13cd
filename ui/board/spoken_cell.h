#pragma once

#include "ui/board/scene.h"

#include <QCoreApplication>

namespace lowbit {

/// Describes everything that a cell shows, in words for a screen reader.
class SpokenCell {
    Q_DECLARE_TR_FUNCTIONS(SpokenCell)

public:
    static QString of(const Scene& scene, Cell cell);

private:
    static QStringList marksOf(const CellLook& look, const Board& board);
};

} // namespace lowbit
