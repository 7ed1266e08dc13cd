#pragma once

#include "core/search/reason.h"

#include <QWidget>

namespace lowbit {

/// A cell's three masks and their AND, set out as a sum.
class MaskView : public QWidget {
    Q_OBJECT

public:
    MaskView();

    void present(const MarkedMasks& marked);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    struct Line {
        QString label;
        DigitSet bits;
    };

    struct Colours {
        QColor fill;
        QColor ink;
    };

    Colours coloursOf(const Line& line, Digit digit) const;

    std::array<Line, 4> lines_;
    DigitSet chosen_;
    DigitSet failed_;
};

} // namespace lowbit
