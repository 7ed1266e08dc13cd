#pragma once

#include "core/board/cancel.h"
#include "core/game/puzzle.h"
#include "ui/board/scene.h"

#include <QCoreApplication>
#include <QMarginsF>
#include <QPageSize>

class QPagedPaintDevice;
class QPainter;

namespace lowbit {

/// Puzzles set out on pages, by the painter that draws the board on the screen.
class Booklet {
    Q_DECLARE_TR_FUNCTIONS(Booklet)

public:
    struct Item {
        Puzzle game;
        QString heading;
        QString caption{}; ///< Under the puzzle.
    };
    struct Options {
        int perPage = 1;          ///< 1, 2, 4 or 6.
        int solutionsPerPage = 0; ///< At the back: none, one of those, 9 or 12.
        bool titlePage = false;
        QPageSize::PageSizeId paper = QPageSize::A4;
    };

    static constexpr QMarginsF margins{12, 12, 12, 12}; ///< In millimetres.

    Booklet(QString title, std::vector<Item> items, Options options)
        : title_(std::move(title)), items_(std::move(items)), options_(options) {}

    const QString& title() const { return title_; }
    const std::vector<Item>& items() const { return items_; }
    QPageSize paper() const { return QPageSize(options_.paper); }
    /// With the title page, if there is one.
    int pageCount() const;
    /// Prints every page. Returns false if cancelled, or if the device cannot be painted on.
    bool print(QPagedPaintDevice& device, const Cancelled& cancelled = neverCancelled) const;
    /// The same for just these pages, in this order. The first page is 1.
    bool print(QPagedPaintDevice& device, const std::vector<int>& pages,
               const Cancelled& cancelled = neverCancelled) const;

private:
    int pagesNeeded(int itemsPerPage) const;
    void paintPage(QPainter& painter, QSizeF page, int number) const;
    void paintTitlePage(QPainter& painter, QSizeF page) const;
    void paintFooter(QPainter& painter, const QRectF& footer, int page) const;
    static void paintSlot(QPainter& painter, const QRectF& slot, const Scene& scene,
                          const QString& heading, const QString& caption);
    static void paintSolution(QPainter& painter, const QRectF& slot, const Item& item);

    QString title_;
    std::vector<Item> items_;
    Options options_;
};

} // namespace lowbit
