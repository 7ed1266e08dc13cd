#pragma once

#include "core/board/cancel.h"

#include <QThreadPool>

#include <atomic>
#include <deque>
#include <future>

namespace lowbit {

/// Runs numbered tasks on several threads, and hands out their results in the order of the numbers.
/// The caller may stop at any result. The destructor then cancels the remaining tasks.
template <typename Result>
class OrderedTasks {
public:
    using Task = std::function<Result(std::size_t number, const Cancelled&)>;

    OrderedTasks(std::size_t count, int threads, Task task, Cancelled cancelled)
        : count_(count), task_(std::move(task)), cancelled_(std::move(cancelled)) {
        pool_.setMaxThreadCount(threads);
    }
    ~OrderedTasks() {
        isAbandoned_ = true;
        pool_.clear();
        pool_.waitForDone();
    }

    /// Waits for the next result. Call this at most `count` times.
    Result next() {
        // A result may be large, so only a few tasks run ahead of the caller.
        constexpr std::size_t mostAhead = 8;
        for (; started_ < count_ && results_.size() < mostAhead; ++started_) {
            const auto task =
                std::make_shared<std::packaged_task<Result()>>([this, number = started_] {
                    return task_(number, [this] { return isAbandoned_ || cancelled_(); });
                });
            results_.push_back(task->get_future());
            pool_.start([task] { (*task)(); });
        }
        Result result = results_.front().get();
        results_.pop_front();
        return result;
    }

private:
    std::size_t count_;
    std::size_t started_ = 0;
    Task task_;
    Cancelled cancelled_;
    std::atomic<bool> isAbandoned_ = false;
    std::deque<std::future<Result>> results_;
    QThreadPool pool_;
};

} // namespace lowbit
