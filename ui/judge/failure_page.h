#pragma once

#include "core/judge/report.h"
#include "core/program/program.h"

#include <QWidget>

namespace lowbit {

/// Shows one failure of the user's solver: the board, what went wrong, and buttons to investigate
/// it.
class FailurePage : public QWidget {
    Q_OBJECT

public:
    FailurePage(const Report::Failure& failure, const Program& program);

signals:
    void puzzleWanted(const lowbit::Grid& puzzle);
    void replayWanted(const lowbit::Replay& replay);
};

} // namespace lowbit
