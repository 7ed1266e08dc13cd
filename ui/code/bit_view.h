#pragma once

#include "ui/code/bit_table.h"
#include "ui/parts/figure.h"
#include "ui/parts/text_cache.h"

namespace lowbit {

/// Draws a BitTable. Bit 0, which stands for the digit 1, is on the right.
class BitView : public Figure {
    Q_OBJECT

public:
    BitView();

    void setTable(const BitTable& table);
    QSize sizeHint() const override;

protected:
    void paintFigure(QPainter& painter, QSize size, const Theme& theme) const override;

private:
    BitTable table_;
    mutable TextCache texts_;
};

} // namespace lowbit
