#pragma once

#include "core/judge/report.h"

#include <QWidget>

namespace lowbit {

/// Shows a program's time on each puzzle that it passed, beside the number of steps that each of
/// Lowbit's strategies needs.
class TimingPage : public QWidget {
    Q_OBJECT

public:
    explicit TimingPage(const Report& report);

signals:
    void puzzleWanted(const lowbit::Grid& puzzle);
};

} // namespace lowbit
