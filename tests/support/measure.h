#pragma once

#include <QCoreApplication>
#include <QElapsedTimer>
#include <QFile>
#include <QRegularExpression>
#include <QTimer>

#include <algorithm>
#include <iostream>
#include <vector>

namespace lowbit {

template <typename Work>
double milliseconds(Work work) {
    QElapsedTimer clock;
    clock.start();
    work();
    return static_cast<double>(clock.nsecsElapsed()) / 1e6;
}

inline double percentile(std::vector<double> values, double percent) {
    std::ranges::sort(values);
    return values.at(
        static_cast<std::size_t>(static_cast<double>(values.size() - 1) * percent / 100));
}

/// Returns a memory figure from /proc/PROCESS/status in MB, by default the memory in use now.
/// Returns 0 on systems other than Linux.
inline double megabytes(const QString& field = "VmRSS", const QString& process = "self") {
    QFile status("/proc/" + process + "/status");
    const QString text = status.open(QIODevice::ReadOnly) ? status.readAll() : QByteArray();
    return QRegularExpression(field + R"(:\s*(\d+))").match(text).captured(1).toDouble() / 1024;
}

inline double peakMegabytes(const QString& process = "self") {
    return megabytes("VmHWM", process);
}

inline void report(const QString& what, double value, const QString& unit) {
    std::cout << QString("%1 %2 %3\n")
                     .arg(what, -64)
                     .arg(value, 10, 'f', value < 10 ? 3 : 1)
                     .arg(unit)
                     .toStdString()
              << std::flush;
}

/// Measures the longest time for which the event loop was blocked, in milliseconds, since this
/// object was made.
class StallMeter {
public:
    StallMeter() {
        QObject::connect(&timer_, &QTimer::timeout, [this] {
            longest_ = std::max(longest_, static_cast<double>(clock_.nsecsElapsed()) / 1e6);
            clock_.start();
        });
        timer_.setTimerType(Qt::PreciseTimer);
        timer_.start(1);
        clock_.start();
    }
    double longest() const { return longest_; }

private:
    QTimer timer_;
    QElapsedTimer clock_;
    double longest_ = 0;
};

/// Runs the event loop until the condition holds, and checks it at least every millisecond.
template <typename Condition>
void spinUntil(Condition done) {
    QTimer pulse;
    pulse.start(1);
    while (!done())
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
}

} // namespace lowbit
