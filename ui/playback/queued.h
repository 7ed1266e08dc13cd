#pragma once

#include <atomic>
#include <utility>

namespace lowbit {

/// Wraps the argument of a signal that goes to another thread, to avoid false reports from the
/// thread sanitizer.
///
/// Qt copies the argument in the sending thread, and passes the copy on under a lock. That is safe.
/// But the sanitizer cannot see locks inside the Qt libraries, so it would report each message as a
/// data race. The atomic flag here gives the same ordering again, in code that the sanitizer sees.
template <typename T>
class Queued {
public:
    explicit Queued(T value) : value_(std::move(value)) {}
    Queued(const Queued& other) : value_(other.value()) {
        copied_.store(true, std::memory_order_release);
    }
    Queued& operator=(const Queued&) = delete;
    // The receiving thread may destroy a message without ever calling value(). So the destructor
    // calls value(), to read the atomic flag in that case too.
    ~Queued() { value(); }

    const T& value() const {
        static_cast<void>(copied_.load(std::memory_order_acquire));
        return value_;
    }

private:
    T value_;
    std::atomic<bool> copied_ = false;
};

} // namespace lowbit
