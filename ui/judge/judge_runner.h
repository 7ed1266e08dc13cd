#pragma once

#include "core/judge/judge.h"
#include "ui/jobs/job.h"

namespace lowbit {

/// Tests a user's solver program in the background (see core/judge/judge.h). The program is never
/// executed unless start() is called.
class JudgeRunner : public QObject {
    Q_OBJECT

public:
    /// A function that returns the puzzles to test the program on, or an error message. It is
    /// called on a background thread.
    using SuiteSource = std::function<std::variant<Suite, QString>(const Cancelled&)>;

    using QObject::QObject;

    static SuiteSource fromFile(const QString& path);
    /// Returns a command line that runs this file, quoted for QProcess::splitCommand(). For
    /// example, "solver.py" gives "python3 solver.py".
    static QString commandFor(const QString& path);

    void start(const Program& program, const SuiteSource& source);
    /// Stops the program, and every process that the program has started.
    void cancel();
    bool isRunning() const { return running_; }

signals:
    void progressed(lowbit::JudgeProgress progress);
    void finished(const lowbit::Report& report);
    void failed(const QString& message);
    void runningChanged();

private:
    /// A message from the background thread: how much it has done, the final report, or an error
    /// message.
    using Update = std::variant<JudgeProgress, Report, QString>;

    static Update judgeOn(const Program& program, const SuiteSource& source,
                          QPromise<Update>& promise);
    void receive(const Update& update);
    void setRunning(bool running);

    bool running_ = false;
    Job<Update> job_;
};

} // namespace lowbit
