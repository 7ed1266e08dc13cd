#pragma once

#include "ui/search/player.h"

#include <QWidget>

namespace lowbit {

/// Both strategies on one puzzle and one clock, each with its board and totals.
class CompareView : public QWidget {
    Q_OBJECT

public:
    explicit CompareView(Player& player);

    /// "45,267 placements in all", or how many so far.
    static QString totalOf(const Progress& progress);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void paintSide(QPainter& painter, const QRect& area, const Still& still) const;

    Player* player_;
};

} // namespace lowbit
