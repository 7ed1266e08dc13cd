#pragma once

#include "core/judge/fault.h"
#include "ui/board/scene.h"
#include "ui/parts/figure.h"

namespace lowbit {

/// A fault's puzzle, with the program's answer in it and the faulty cells marked.
class FaultBoard : public Figure {
    Q_OBJECT

public:
    FaultBoard();
    void setFault(const Fault& fault);

protected:
    void paintFigure(QPainter& painter, QSize size, const Theme& theme) const override;

private:
    Scene scene_;
};

} // namespace lowbit
