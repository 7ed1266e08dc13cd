#pragma once

#include "ui/board/scene.h"

#include <QCoreApplication>

class QPagedPaintDevice;
class QPainter;

namespace lowbit {

/// Puzzles set out on pages, by the painter that draws the board on the screen.
class Booklet {
    Q_DECLARE_TR_FUNCTIONS(Booklet)

public:
    struct Item {
        Position position;
        QString caption;
    };
    struct Options {
        int perPage = 1;        ///< 1, 2, 4 or 6.
        bool solutions = false; ///< On pages of their own, at the back.
    };

    /// Returns false if the device cannot be painted on.
    static bool print(QPagedPaintDevice& device, const std::vector<Item>& items, Options options);

private:
    static void paintSlot(QPainter& painter, const QRectF& slot, const Scene& scene,
                          const QString& caption);
    static void paintSolution(QPainter& painter, const QRectF& slot, const Item& item);
};

} // namespace lowbit
