#pragma once

#include "ui/search/player.h"

#include <QWidget>

namespace lowbit {

/// The scale of the heat map, and the cells where the search has worked hardest.
class EffortLegend : public QWidget {
    Q_OBJECT

public:
    explicit EffortLegend(Player& player);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Player* player_;
};

} // namespace lowbit
