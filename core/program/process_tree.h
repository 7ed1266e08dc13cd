#pragma once

#include "core/program/run.h"

#include <QProcess>

#include <memory>

namespace lowbit {

/// A process that can be stopped together with every process that it has started.
///
/// On Linux, the process is started by the supervisor, a small helper program
/// (app/supervisor_main.cpp) that keeps track of all the processes started below it. On Unix
/// without the supervisor, the process gets its own process group. On Windows it is put into a job
/// object. The system can kill a whole process group or job object at once.
class ProcessTree : public QProcess {
public:
    /// What the process and its descendants use.
    struct Usage {
        Duration processorTime{};
        qint64 memoryBytes = 0;
        bool isWorking = false; ///< Whether any thread is running, or is ready to run.
    };

    /// Starts the program without waiting for it to end. Returns false if it cannot be started.
    bool launch(const QStringList& command, const RunSettings& settings);
    /// Only Linux reports the usage. On other systems, every member of the result is zero.
    Usage usage() const;
    /// Kills the process and its descendants, if any still run, and waits for the process to end.
    void stop();
    /// Returns whether this error output is the supervisor's message that the program did not
    /// start.
    bool isStartError(const QByteArray& errors) const {
        return supervised_ && errors.startsWith("lowbit supervisor: ");
    }
    /// Returns the signal that ended a crashed process. On Windows, it returns the signal that Unix
    /// would send for the same kind of crash, or the Windows status code if there is no such
    /// signal.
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
