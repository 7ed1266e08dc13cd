#pragma once

#include "core/board/cancel.h"
#include "core/game/puzzle.h"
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
        Puzzle game;
        QString caption;
    };
    struct Options {
        int perPage = 1;        ///< 1, 2, 4 or 6.
        bool solutions = false; ///< On pages of their own, at the back.
    };

    Booklet(QString title, std::vector<Item> items, Options options)
        : title_(std::move(title)), items_(std::move(items)), options_(options) {}

    const QString& title() const { return title_; }
    /// Returns false if cancelled, or if the device cannot be painted on.
    bool print(QPagedPaintDevice& device, const Cancelled& cancelled = neverCancelled) const;

private:
    void paintFooter(QPainter& painter, const QRectF& footer, int page) const;
    static void paintSlot(QPainter& painter, const QRectF& slot, const Scene& scene,
                          const QString& caption);
    static void paintSolution(QPainter& painter, const QRectF& slot, const Item& item);

    QString title_;
    std::vector<Item> items_;
    Options options_;
};

} // namespace lowbit
