#include "core/program/process_tree.h"

#ifndef Q_OS_WIN
#include <QCoreApplication>
#include <QDir>

#include <csignal>
#include <sys/resource.h>
#include <unistd.h>

namespace lowbit {
namespace {

/// Returns the words of a file in /proc. A `stat` file holds the process's name in parentheses, and
/// the name may contain spaces. For such a file, only the words after the name are returned.
QByteArrayList wordsInProcFile(const QString& path) {
    QFile file(path);
    const QByteArray text = file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
    QByteArrayList words = text.mid(text.lastIndexOf(')') + 1).simplified().split(' ');
    words.removeAll(QByteArray());
    return words;
}

/// Adds the usage of a process and of its descendants. The manual page proc(5) lists the fields.
void addUsage(ProcessTree::Usage& usage, qint64 process) {
    constexpr qsizetype firstTimeField = 11;
    constexpr qsizetype timeFields = 4;
    constexpr qsizetype residentPagesField = 21;
    const QString folder = QString("/proc/%1/").arg(process);
    const QByteArrayList fields = wordsInProcFile(folder + "stat");
    for (const QByteArray& ticks : fields.mid(firstTimeField, timeFields))
        usage.processorTime += Duration(ticks.toDouble()) / sysconf(_SC_CLK_TCK);
    usage.memoryBytes += fields.value(residentPagesField).toLongLong() * sysconf(_SC_PAGESIZE);

    const QDir threads(folder + "task");
    for (const QString& thread : threads.entryList(QDir::Dirs | QDir::NoDotAndDotDot)) {
        const QByteArray state = wordsInProcFile(threads.filePath(thread + "/stat")).value(0);
        usage.isWorking |= state == "R" || state == "D";
        for (const QByteArray& child : wordsInProcFile(threads.filePath(thread + "/children")))
            addUsage(usage, child.toLongLong());
    }
}

} // namespace

ProcessTree::Usage ProcessTree::usage() const {
    Usage usage;
    addUsage(usage, group_);
    return usage;
}

bool ProcessTree::launch(const QStringList& command, const RunSettings& /*settings*/) {
    // setsid() separates the child process from the terminal, so Ctrl+C reaches only Lowbit. When
    // Lowbit then ends, the supervisor (see process_tree.h) kills the child and every process that
    // the child has started.
    setChildProcessModifier([] {
        setsid();
        // Memory gets no limit of this kind, because Java, Node and sanitizers reserve far more
        // memory than they use. Instead, Run::of() watches how much memory is in use.
        const rlimit fileSize{RunSettings::mostFileBytes, RunSettings::mostFileBytes};
        setrlimit(RLIMIT_FSIZE, &fileSize);
    });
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
