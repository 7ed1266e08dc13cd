#pragma once

#include "core/judge/program.h"
#include "core/judge/report.h"

#include <QWidget>

namespace lowbit {

/// One failure: its board, what went wrong, and the ways to take it further.
class FailurePage : public QWidget {
    Q_OBJECT

public:
    FailurePage(const Report::Failure& failure, const Program& program);

signals:
    void puzzleWanted(const lowbit::Grid& puzzle);
    void replayWanted(const lowbit::Replay& replay);
};

} // namespace lowbit
