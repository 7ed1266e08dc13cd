#include "ui/playback/search_client.h"

#include "ui/playback/search_worker.h"

namespace lowbit {

SearchClient::SearchClient(QObject* parent) : QObject(parent) {
    auto* worker = new SearchWorker;
    worker->moveToThread(&thread_);
    // This connection has no receiver object, so Qt calls the lambda on the thread that emits the
    // signal. The lambda is therefore the last code that runs on the worker's thread.
    connect(&thread_, &QThread::finished, [this, worker] {
        delete worker;
        workerDeleted_ = true;
    });
    connect(this, &SearchClient::loadRequested, worker, &SearchWorker::load);
    connect(this, &SearchClient::unloadRequested, worker, &SearchWorker::unload);
    connect(this, &SearchClient::stopRequested, worker, &SearchWorker::stopIndexing);
    connect(this, &SearchClient::frameRequested, worker, &SearchWorker::answer);
    connect(worker, &SearchWorker::frameReady, this, &SearchClient::receive);
    thread_.setObjectName("search");
    thread_.start();
}

SearchClient::~SearchClient() {
    thread_.requestInterruption();
    thread_.quit();
    thread_.wait();
    // The thread sanitizer (a tool that finds data races) cannot see inside QThread::wait().
    // Reading the atomic flag shows it that the worker's thread has finished using this object.
    [[maybe_unused]] const bool isWorkerDeleted = workerDeleted_;
    Q_ASSERT(isWorkerDeleted);
}

void SearchClient::load(const Search& start) {
    unload();
    loaded_ = true;
    emit loadRequested(Queued(start));
}

void SearchClient::unload() {
    staleFrames_ += std::exchange(waiting_, false) ? 1 : 0;
    if (std::exchange(loaded_, false))
        emit unloadRequested();
}

void SearchClient::send(const Request& request) {
    Q_ASSERT(loaded_ && !waiting_);
    waiting_ = true;
    emit frameRequested(Queued(request));
}

void SearchClient::receive(const Queued<Frame>& frame) {
    // staleFrames_ counts the answers that are still to come for searches that were unloaded. The
    // worker answers each request once and in order, so these answers arrive first. Ignore them.
    if (staleFrames_ > 0) {
        --staleFrames_;
        return;
    }
    Q_ASSERT(waiting_);
    waiting_ = false;
    emit frameReady(frame.value());
}

} // namespace lowbit
