#pragma once

#include "core/judge/report.h"
#include "core/program/program.h"
#include "ui/parts/widgets.h"

namespace lowbit {

/// Shows the judge's report, with a tab for each kind of failure and a tab for the times.
class ReportView : public Card {
    Q_OBJECT

public:
    ReportView(const Report& report, const Program& program);

signals:
    void puzzleWanted(const lowbit::Grid& puzzle);
    void replayWanted(const lowbit::Replay& replay);
};

} // namespace lowbit
