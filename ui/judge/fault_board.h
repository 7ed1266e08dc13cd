#pragma once

#include "core/judge/fault.h"
#include "ui/board/board_preview.h"

namespace lowbit {

/// Shows the puzzle on which a program failed, with the program's answer and the faulty cells
/// marked.
class FaultBoard : public BoardPreview {
    Q_OBJECT

public:
    FaultBoard();
    void setFault(const Fault& fault);
};

} // namespace lowbit
