#pragma once

#include "ui/board/scene.h"
#include "ui/parts/figure.h"

namespace lowbit {

/// A board that cannot be edited, with the numbers of its rows and columns.
class BoardPreview : public Figure {
public:
    BoardPreview() { setMinimumSize(220, 220); }
    void setScene(const Scene& scene);

protected:
    void paintFigure(QPainter& painter, QSize size, const Theme& theme) const override;

private:
    Scene scene_;
};

} // namespace lowbit
