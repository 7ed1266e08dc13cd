#pragma once

#include "ui/theme/theme.h"

#include <QWidget>

#include <functional>

namespace lowbit {

/// A picture that can be saved to a file. `paint` draws it at `size`, in the colours of the light
/// theme.
struct Drawing {
    QSize size;
    std::function<void(QPainter&)> paint;

    static Drawing ofText(const QString& text, const QFont& font);
};

/// A widget that paints itself at any size and in any theme, so that it can be exported too.
class Figure : public QWidget {
public:
    /// Returns the figure as a Drawing, which is valid only until the figure changes.
    Drawing drawing(QSize size) const;

protected:
    virtual void paintFigure(QPainter& painter, QSize size, const Theme& theme) const = 0;
    void paintEvent(QPaintEvent* event) override;
};

} // namespace lowbit
