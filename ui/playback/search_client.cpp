#include "ui/playback/search_client.h"

#include "ui/playback/search_worker.h"

namespace lowbit {

SearchClient::SearchClient(QObject* parent) : QObject(parent) {
    auto* worker = new SearchWorker;
    worker->moveToThread(&thread_);
    connect(&thread_, &QThread::finished, worker, &QObject::deleteLater);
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
}

void SearchClient::load(const Search& start) {
    unload();
    loaded_ = true;
    emit loadRequested(start);
}

void SearchClient::unload() {
    staleFrames_ += std::exchange(waiting_, false) ? 1 : 0;
    if (std::exchange(loaded_, false))
        emit unloadRequested();
}

void SearchClient::send(const Request& request) {
    Q_ASSERT(loaded_ && !waiting_);
    waiting_ = true;
    emit frameRequested(request);
}

void SearchClient::receive(const Frame& frame) {
    // The worker answers each request once and in order, so the stale frames arrive first.
    if (staleFrames_ > 0) {
        --staleFrames_;
        return;
    }
    Q_ASSERT(waiting_);
    waiting_ = false;
    emit frameReady(frame);
}

} // namespace lowbit
