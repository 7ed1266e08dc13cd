#pragma once

#include <QProcess>

#include <memory>

namespace lowbit {

/// A process that takes whatever it starts with it when it ends.
///
/// On Linux it runs under Lowbit's supervisor, from which no descendant escapes. Without that, it
/// has a process group on Unix. On Windows it has a job object.
class ProcessTree : public QProcess {
public:
    /// Returns at once, or with false if the program cannot be started.
    bool launch(const QStringList& command);
    /// Ends all that is left of it, and waits for that.
    void stop();
    /// Whether it was the supervisor that wrote this, to say why the program did not start.
    bool isStartError(const QByteArray& errors) const {
        return supervised_ && errors.startsWith("lowbit supervisor: ");
    }
    /// After a crash, the signal that ended it. On Windows that is the signal which Unix sends for
    /// the same mistake, or else the system's own code.
    int fatalSignal() const;

private:
#ifdef Q_OS_WIN
    std::shared_ptr<void> job_;
#else
    qint64 group_ = 0;
#endif
    bool supervised_ = false;
};

} // namespace lowbit
