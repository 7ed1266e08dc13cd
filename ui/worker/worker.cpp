#include "ui/worker/worker.h"

#include <QCoreApplication>
#include <QEvent>

namespace lowbit {

Mailbox::~Mailbox() {
    // The other thread has been joined, but by Qt, where the thread sanitizer cannot see it.
    const std::scoped_lock lock(mutex_);
    letters_.clear();
}

void Mailbox::post(std::function<void()> letter) {
    {
        const std::scoped_lock lock(mutex_);
        letters_.push_back(std::move(letter));
    }
    QCoreApplication::postEvent(this, new QEvent(QEvent::User));
}

void Mailbox::customEvent(QEvent* /*event*/) {
    std::function<void()> letter;
    {
        const std::scoped_lock lock(mutex_);
        letter = std::move(letters_.front());
        letters_.pop_front();
    }
    letter();
}

void Worker::Job::reply(std::function<void()> deliver) const {
    worker_->replies_.post([job = *this, deliver = std::move(deliver)] {
        if (!job.cancelled())
            deliver();
    });
}

void Worker::Job::then(Task task) const {
    worker_->tasks_.post([job = *this, task = std::move(task)] {
        if (!job.cancelled())
            task(job);
    });
}

Worker::Worker() {
    tasks_.moveToThread(&thread_);
}

Worker::~Worker() {
    cancel();
    thread_.quit();
    thread_.wait();
}

void Worker::start(Task task) {
    cancel();
    add(std::move(task));
}

void Worker::add(Task task) {
    if (!thread_.isRunning())
        thread_.start();
    Job(this).then(std::move(task));
}

} // namespace lowbit
