#pragma once

#include "core/judge/report.h"

#include <QWidget>

namespace lowbit {

/// A program's time on each puzzle that it passed, beside the steps of the strategies.
class TimingPage : public QWidget {
    Q_OBJECT

public:
    explicit TimingPage(const Report& report);

signals:
    void puzzleWanted(const lowbit::Grid& puzzle);
};

} // namespace lowbit
