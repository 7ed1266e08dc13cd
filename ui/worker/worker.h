#pragma once

#include "core/board/cancel.h"

#include <QThread>

#include <atomic>
#include <deque>
#include <mutex>

namespace lowbit {

/// Runs closures, in order, on the thread that it lives in.
class Mailbox : public QObject {
public:
    Mailbox() = default;
    Q_DISABLE_COPY_MOVE(Mailbox)
    ~Mailbox() override;

    void post(std::function<void()> letter);

protected:
    void customEvent(QEvent* event) override;

private:
    std::mutex mutex_;
    std::deque<std::function<void()>> letters_;
};

/// A QThread that does one job at a time, for an owner on the interface thread.
///
/// One counter both cancels work and drops stale results: whatever belongs to an earlier job is
/// skipped, on either thread. Tasks capture values, never widgets or the document.
class Worker {
public:
    class Job;
    using Task = std::function<void(const Job&)>;

    /// A task's line to its worker.
    class Job {
    public:
        bool cancelled() const { return worker_->current_ != number_; }
        Cancelled cancellation() const {
            return [job = *this] { return job.cancelled(); };
        }
        /// Runs `deliver` on the owner's thread, unless the job is stale by then.
        void reply(std::function<void()> deliver) const;
        /// Queues another task for this job, behind those that are waiting.
        void then(Task task) const;

    private:
        friend Worker;
        explicit Job(Worker* worker) : worker_(worker), number_(worker->current_) {}

        Worker* worker_;
        std::uint64_t number_;
    };

    Worker();
    Q_DISABLE_COPY_MOVE(Worker)
    /// Cancels the job, and waits for its task to notice.
    ~Worker();

    /// Cancels the current job and starts another.
    void start(Task task);
    /// Adds a task to the current job.
    void add(Task task);
    void cancel() { ++current_; }

private:
    std::atomic<std::uint64_t> current_ = 0;
    QThread thread_;
    Mailbox tasks_;
    Mailbox replies_;
};

} // namespace lowbit
