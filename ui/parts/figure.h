#pragma once

#include "ui/theme/theme.h"

#include <QWidget>

#include <functional>

namespace lowbit {

/// Something to put in a picture file. `paint` draws it at this size, on paper of the light theme.
struct Drawing {
    QSize size;
    std::function<void(QPainter&)> paint;
};

/// A widget that paints itself at any size and in any theme, so that it can be exported too.
class Figure : public QWidget {
public:
    /// Valid only until the figure changes.
    Drawing drawing(QSize size) const;

protected:
    virtual void paintFigure(QPainter& painter, QSize size, const Theme& theme) const = 0;
    void paintEvent(QPaintEvent* event) override;
};

} // namespace lowbit
