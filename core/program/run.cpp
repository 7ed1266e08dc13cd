#include "core/program/run.h"

#include "core/program/process_tree.h"

#include <QElapsedTimer>

namespace lowbit {
namespace {

/// How often we collect the program's output. QProcess keeps all output in memory until we collect
/// it, so a long interval could use a lot of memory.
constexpr int pollMilliseconds = 5;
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

} // namespace

Run Run::of(const QStringList& command, const QByteArray& input, Duration limit,
            const Cancelled& cancelled) {
    ProcessTree process;
    if (!process.launch(command))
        return {.end = End::NotStarted, .lastErrors = process.errorString().toUtf8()};
    QElapsedTimer clock;
    clock.start();

    process.write(input);
    process.closeWriteChannel();

    Run run;
    while (run.end == End::Exited && process.state() != QProcess::NotRunning) {
        const bool finished = process.waitForFinished(pollMilliseconds);
        run.time = std::chrono::nanoseconds(clock.nsecsElapsed());
        collect(process, run);
        if (!finished && run.time > limit)
            run.end = End::TimedOut;
        else if (!finished && cancelled())
            run.end = End::Stopped;
    }
    if (run.end == End::Exited) {
        const bool crashed = process.exitStatus() == QProcess::CrashExit;
        run.end = crashed ? End::Signalled : End::Exited;
        run.code = crashed ? process.fatalSignal() : process.exitCode();
    }
    if (process.isStartError(run.errors))
        run.end = End::NotStarted;
    process.stop();
    return run;
}

} // namespace lowbit
