#include "core/program/run.h"

#include "core/program/process_tree.h"

#include <QElapsedTimer>

namespace lowbit {
namespace {

/// How often we collect the program's output. QProcess keeps all output in memory until we collect
/// it, so a long interval could use a lot of memory.
constexpr int pollMilliseconds = 5;
constexpr int pollsPerMemoryCheck = 5;
constexpr qsizetype lastErrorsLength = 4096;

constexpr qsizetype lastOutputLength = 1 << 20;

void collect(QProcess& process, Run& run) {
    const QByteArray output = process.readAllStandardOutput();
    run.outputSize += output.size();
    run.output += output;
    if (const qsizetype excess = run.output.size() - mostOutput - lastOutputLength;
        excess > lastOutputLength)
        run.output.remove(mostOutput, excess);

    const QByteArray errors = process.readAllStandardError();
    run.errors += errors.left(mostOutput - run.errors.size());
    run.lastErrors = (run.lastErrors + errors.right(lastErrorsLength)).right(lastErrorsLength);
}

/// Returns whether the program has had all its time. A program that is ready to run, but has not
/// yet had `limit` of processor time, may go on. So a busy computer does not cause a timeout.
bool isOutOfTime(const ProcessTree& process, Duration elapsed, Duration limit) {
    constexpr int mostDelay = 20;
    if (elapsed <= limit)
        return false;
    const ProcessTree::Usage usage = process.usage();
    return !usage.isWorking || usage.processorTime > limit || elapsed > mostDelay * limit;
}

} // namespace

Run Run::of(const QStringList& command, const QByteArray& input, Duration limit,
            const Cancelled& cancelled, const RunSettings& settings) {
    ProcessTree process;
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    for (const QString& variable : settings.environment)
        environment.insert(variable.section(u'=', 0, 0), variable.section(u'=', 1));
    process.setProcessEnvironment(environment);
    process.setWorkingDirectory(settings.folder);
    if (!process.launch(command, settings))
        return {.end = End::NotStarted, .lastErrors = process.errorString().toUtf8()};
    QElapsedTimer clock;
    clock.start();

    process.write(input);
    if (!settings.keepsInputOpen)
        process.closeWriteChannel();

    Run run;
    for (int poll = 1; run.end == End::Exited; ++poll) {
        process.waitForFinished(pollMilliseconds);
        run.time = std::chrono::nanoseconds(clock.nsecsElapsed());
        const qint64 sizeBefore = run.outputSize;
        collect(process, run);
        if (process.state() == QProcess::NotRunning)
            break;
        run.usedTooMuchMemory = poll % pollsPerMemoryCheck == 0 &&
                                process.usage().memoryBytes > settings.mostMemoryBytes;
        if (run.usedTooMuchMemory)
            run.end = End::Signalled;
        else if (isOutOfTime(process, run.time, limit))
            run.end = End::TimedOut;
        else if (cancelled() || (settings.hasPrintedEnough && run.outputSize > sizeBefore &&
                                 settings.hasPrintedEnough(run)))
            run.end = End::Stopped;
    }
    if (run.end == End::Exited) {
        const bool crashed = process.exitStatus() == QProcess::CrashExit;
        run.end = crashed ? End::Signalled : End::Exited;
        run.code = crashed ? process.fatalSignal() : process.exitCode();
    }
    if (run.end == End::TimedOut)
        run.time = limit;
    if (process.isStartError(run.errors))
        run.end = End::NotStarted;
    process.stop();
    collect(process, run);
    return run;
}

} // namespace lowbit
