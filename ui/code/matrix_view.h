#pragma once

#include "core/search/cover_matrix.h"
#include "ui/parts/figure.h"

namespace lowbit {

/// Draws the exact cover matrix. If the whole matrix does not fit, it draws only the rows that the
/// last step and the next step are about, and the columns of those rows.
class MatrixView : public Figure {
    Q_OBJECT

public:
    MatrixView();

    void setMatrix(CoverMatrix matrix);

protected:
    void paintFigure(QPainter& painter, QSize size, const Theme& theme) const override;

private:
    CoverMatrix matrix_;
};

} // namespace lowbit
