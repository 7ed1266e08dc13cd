#include "core/program/process_tree.h"

#ifndef Q_OS_WIN
#include <QCoreApplication>
#include <QFileInfo>

#include <csignal>
#include <unistd.h>

namespace lowbit {

bool ProcessTree::launch(const QStringList& command) {
    // setsid() separates the child process from the terminal, so Ctrl+C reaches only Lowbit. When
    // Lowbit then ends, the supervisor (see process_tree.h) kills the child and every process that
    // the child has started.
    setChildProcessModifier([] { setsid(); });
    const QFileInfo supervisor(QCoreApplication::applicationDirPath() +
                               "/../libexec/lowbit/supervisor");
    supervised_ = supervisor.isExecutable();
    if (supervised_)
        start(supervisor.filePath(), command);
    else
        start(command.value(0), command.mid(1));
    group_ = waitForStarted() ? processId() : 0;
    return group_ > 0;
}

void ProcessTree::stop() {
    constexpr int patience = 2000;
    if (supervised_) {
        terminate();
        if (state() == NotRunning || waitForFinished(patience))
            return;
    }
    if (group_ > 0)
        ::kill(-static_cast<pid_t>(group_), SIGKILL);
    kill();
    waitForFinished();
}

int ProcessTree::fatalSignal() const {
    return exitCode();
}

} // namespace lowbit
#endif
