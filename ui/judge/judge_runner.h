#pragma once

#include "core/judge/judge.h"
#include "ui/jobs/job.h"

namespace lowbit {

/// Judges a program in the background. Nothing but start() ever runs one.
class JudgeRunner : public QObject {
    Q_OBJECT

public:
    /// Makes the suite, on the job's thread, or says why there is none.
    using SuiteSource = std::function<std::variant<Suite, QString>(const Cancelled&)>;

    using QObject::QObject;

    static SuiteSource fromFile(const QString& path);
    /// The command that runs a source file or a program, as a line that QProcess splits.
    static QString commandFor(const QString& path);

    void start(const Program& program, const SuiteSource& source);
    /// Stops the program, and whatever it has started.
    void cancel();
    bool isRunning() const { return running_; }

signals:
    void progressed(lowbit::JudgeProgress progress);
    void finished(const lowbit::Report& report);
    void failed(const QString& message);
    void runningChanged();

private:
    using Update = std::variant<JudgeProgress, Report, QString>;

    static Update judgeOn(const Program& program, const SuiteSource& source,
                          QPromise<Update>& promise);
    void receive(const Update& update);
    void setRunning(bool running);

    bool running_ = false;
    Job<Update> job_;
};

} // namespace lowbit
