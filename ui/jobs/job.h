#pragma once

#include "core/board/cancel.h"

#include <QFutureWatcher>
#include <QPromise>
#include <QThreadPool>

#include <memory>

namespace lowbit {

/// Returns the thread pool that runs every job. A job is work that runs in the background; see the
/// class Job below. The pool's limit on threads is higher than the number of jobs in a window, so
/// no job waits for another job. An idle thread ends by itself.
QThreadPool& jobPool();

/// Gives the memory that the program has freed back to the system. The C library of Linux would
/// keep much of it, and could hold a hundred megabytes long after a large file was closed.
void releaseFreedMemory();

/// Destroys a value on a pool thread. Freeing a file of a million puzzles takes long enough to
/// freeze the window for a moment. Copies of such a value share their data, and the last copy frees
/// it. So this function helps only if the caller passes the last copy, with std::move(). If
/// `releasesMemory` is set, releaseFreedMemory() is called afterwards.
template <typename Value>
void destroyInBackground(Value value, bool releasesMemory) {
    jobPool().start([held = std::make_shared<Value>(std::move(value)), releasesMemory]() mutable {
        held.reset();
        if (releasesMemory)
            releaseFreedMemory();
    });
}

/// Returns a function that tells whether the promise has been cancelled. The promise must outlive
/// that function.
template <typename Result>
Cancelled cancellationOf(const QPromise<Result>& promise) {
    return [&promise] { return promise.isCanceled(); };
}

/// Runs a function in the background, and delivers its result. Use it when only the latest result
/// matters: starting the job again cancels the work that is still running, and a result of
/// cancelled work is never delivered.
///
/// The work runs on a pool thread, so its lambda must capture copies of the data that it needs. It
/// must never use a widget or the document. Results arrive on the thread that owns the job.
template <typename Result>
class Job {
public:
    using Receiver = std::function<void(const Result&)>;

    Job() {
        QObject::connect(&watcher_, &QFutureWatcherBase::resultReadyAt, [this](int index) {
            // The receiver is copied, because calling it may restart the job and so replace
            // receive_.
            const Receiver receive = receive_;
            receive(watcher_.resultAt(index));
        });
        QObject::connect(&watcher_, &QFutureWatcherBase::finished, [this] {
            if (!watcher_.isCanceled())
                cancel(); // Frees the results, which may be large.
        });
    }
    Q_DISABLE_COPY_MOVE(Job)
    /// Cancels the work, and waits until the work has stopped.
    ~Job() {
        watcher_.cancel();
        watcher_.waitForFinished();
    }

    /// Starts work that returns one result, and passes that result to `receive`.
    void start(std::function<Result(const Cancelled&)> work, Receiver receive) {
        stream([work = std::move(work)](
                   QPromise<Result>& promise) { promise.addResult(work(cancellationOf(promise))); },
               std::move(receive));
    }

    /// Starts work that adds any number of results to its promise. `receive` gets each result.
    void stream(std::function<void(QPromise<Result>&)> work, Receiver receive) {
        watcher_.cancel();
        receive_ = std::move(receive);
        const auto promise = std::make_shared<QPromise<Result>>();
        promise->start();
        watcher_.setFuture(promise->future());
        jobPool().start([promise, work = std::move(work)] {
            if (!promise->isCanceled())
                work(*promise);
            promise->finish();
        });
    }

    void cancel() {
        watcher_.cancel();
        watcher_.setFuture({});
        receive_ = {};
    }

private:
    QFutureWatcher<Result> watcher_;
    Receiver receive_;
};

} // namespace lowbit
