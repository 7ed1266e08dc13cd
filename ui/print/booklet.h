#pragma once

#include "core/board/cancel.h"
#include "core/game/puzzle.h"
#include "ui/board/scene.h"

#include <QCoreApplication>
#include <QImage>
#include <QMarginsF>
#include <QPageSize>

class QPagedPaintDevice;
class QPainter;

namespace lowbit {

/// Lays puzzles out on pages and prints them, with the same painter that draws the board on screen.
class Booklet {
    Q_DECLARE_TR_FUNCTIONS(Booklet)

public:
    /// One puzzle of the booklet.
    struct Item {
        Puzzle game;
        /// The text above the puzzle.
        QString heading;
        QString caption{}; ///< The text under the puzzle.
    };
    struct Options {
        int perPage = 1; ///< Puzzles per page: 1, 2, 4 or 6.
        /// Solutions per page, at the back: 1, 2, 4, 6, 9 or 12. With 0, no solutions are printed.
        int solutionsPerPage = 0;
        bool titlePage = false;
        QPageSize::PageSizeId paper = QPageSize::A4;

        /// Returns the number of pages, including the title page and the solutions.
        int pageCount(std::size_t puzzleCount) const;
    };

    static constexpr QMarginsF margins{12, 12, 12, 12}; ///< In millimetres.

    Booklet(QString title, std::vector<Item> items, Options options)
        : title_(std::move(title)), items_(std::move(items)), options_(options) {}

    const QString& title() const { return title_; }
    const std::vector<Item>& items() const { return items_; }
    QPageSize paper() const { return QPageSize(options_.paper); }
    int pageCount() const { return options_.pageCount(items_.size()); }
    /// Returns a picture of one page with its margins. The picture is no larger than `room`, which
    /// is a size in pixels.
    QImage picture(int page, QSize room) const;
    /// Prints every page. Returns false if cancelled, or if the device cannot be painted on.
    bool print(QPagedPaintDevice& device, const Cancelled& cancelled = neverCancelled) const;
    /// Prints only these pages, in this order. The first page has the number 1.
    bool print(QPagedPaintDevice& device, const std::vector<int>& pages,
               const Cancelled& cancelled = neverCancelled) const;

private:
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
