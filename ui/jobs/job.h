#pragma once

#include "core/board/cancel.h"

#include <QFutureWatcher>
#include <QPromise>
#include <QThreadPool>

#include <memory>

namespace lowbit {

/// The pool that every job runs on. It has more threads than the window has jobs, so none waits for
/// another, and a thread that has nothing to do ends.
QThreadPool& jobPool();

/// Freeing a file of a million puzzles takes longer than a frame, so the last copy goes to the
/// pool.
template <typename Value>
void destroyInBackground(Value value) {
    jobPool().start([held = std::make_shared<Value>(std::move(value))] {});
}

template <typename Result>
Cancelled cancellationOf(const QPromise<Result>& promise) {
    return [&promise] { return promise.isCanceled(); };
}

/// Background work of which only the latest matters: starting it again cancels what was running,
/// and no result of cancelled work is ever delivered.
///
/// The work runs on the pool, so it captures values and never a widget or the document. Results
/// arrive on the thread of the job's owner.
template <typename Result>
class Job {
public:
    using Receiver = std::function<void(const Result&)>;

    Job() {
        QObject::connect(&watcher_, &QFutureWatcherBase::resultReadyAt, [this](int index) {
            const Receiver receive = receive_; // It may start the job again.
            receive(watcher_.resultAt(index));
        });
        QObject::connect(&watcher_, &QFutureWatcherBase::finished, [this] {
            if (!watcher_.isCanceled())
                cancel(); // Lets go of the results, which may be large.
        });
    }
    Q_DISABLE_COPY_MOVE(Job)
    /// Cancels the work, and waits for it to notice.
    ~Job() {
        watcher_.cancel();
        watcher_.waitForFinished();
    }

    /// For work with one result.
    void start(std::function<Result(const Cancelled&)> work, Receiver receive) {
        stream([work = std::move(work)](
                   QPromise<Result>& promise) { promise.addResult(work(cancellationOf(promise))); },
               std::move(receive));
    }

    /// For work that adds results to its promise as it goes.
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
