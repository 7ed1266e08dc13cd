#include "core/judge/process_tree.h"

#include <QCoreApplication>
#include <QFileInfo>

#ifdef Q_OS_UNIX
#include <csignal>
#include <unistd.h>
#endif

namespace lowbit {

bool ProcessTree::launch(const QStringList& command) {
#ifdef Q_OS_UNIX
    // Ctrl+C then reaches Lowbit alone, whose end tells the supervisor to clear up.
    setChildProcessModifier([] { setsid(); });
#endif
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
#ifdef Q_OS_UNIX
    if (group_ > 0)
        ::kill(-static_cast<pid_t>(group_), SIGKILL);
#endif
    kill();
    waitForFinished();
}

bool ProcessTree::isStartError(const QByteArray& errors) const {
    return supervised_ && errors.startsWith("lowbit supervisor: ");
}

} // namespace lowbit
