#pragma once

#include "core/judge/fault.h"
#include "ui/board/board_preview.h"

namespace lowbit {

/// A fault's puzzle, with the program's answer in it and the faulty cells marked.
class FaultBoard : public BoardPreview {
    Q_OBJECT

public:
    FaultBoard();
    void setFault(const Fault& fault);
};

} // namespace lowbit
