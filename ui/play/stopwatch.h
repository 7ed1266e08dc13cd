#pragma once

#include <QElapsedTimer>
#include <QTimer>

#include <chrono>

namespace lowbit {

/// The time spent playing.
class Stopwatch : public QObject {
    Q_OBJECT

public:
    Stopwatch() { connect(&ticks_, &QTimer::timeout, this, &Stopwatch::ticked); }

    std::chrono::seconds elapsed() const {
        return std::chrono::floor<std::chrono::seconds>(exact());
    }
    /// "7:05" or "1:07:05"
    QString text() const {
        const qint64 seconds = elapsed().count();
        const auto twoDigits = [](qint64 value) {
            return QString(":%1").arg(value % 60, 2, 10, QChar(u'0'));
        };
        const QString minutes = seconds < 3600
                                    ? QString::number(seconds / 60)
                                    : QString::number(seconds / 3600) + twoDigits(seconds / 60);
        return minutes + twoDigits(seconds);
    }

    void set(std::chrono::milliseconds time) {
        banked_ = time;
        since_.start();
        emit ticked();
    }
    void setRunning(bool running) {
        set(exact());
        running ? ticks_.start(250) : ticks_.stop();
    }

signals:
    void ticked();

private:
    std::chrono::milliseconds exact() const {
        return banked_ + std::chrono::milliseconds(ticks_.isActive() ? since_.elapsed() : 0);
    }

    std::chrono::milliseconds banked_{};
    QElapsedTimer since_;
    QTimer ticks_;
};

} // namespace lowbit
