#pragma once

#include <QProcess>

namespace lowbit {

/// A process that takes whatever it starts with it when it ends.
///
/// On Linux it runs under Lowbit's supervisor, from which no descendant escapes. Without that, it
/// has a process group on Unix, and on Windows only the program itself is stopped.
class ProcessTree : public QProcess {
public:
    /// Returns at once, or with false if the program cannot be started.
    bool launch(const QStringList& command);
    /// Ends all that is left of it, and waits for that.
    void stop();
    /// Whether it was the supervisor that wrote this, to say why the program did not start.
    bool isStartError(const QByteArray& errors) const;

private:
    qint64 group_ = 0;
    bool supervised_ = false;
};

} // namespace lowbit
