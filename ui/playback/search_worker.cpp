#include "ui/playback/search_worker.h"

#include <QThread>

namespace lowbit {
namespace {

constexpr StepCount stepsPerSlice = 16'384;

bool isQuitting() {
    return QThread::currentThread()->isInterruptionRequested();
}

} // namespace

SearchWorker::SearchWorker() {
    connect(&slices_, &QTimer::timeout, this, &SearchWorker::indexSlice);
}

void SearchWorker::load(const Queued<Search>& start) {
    unload();
    index_ = std::make_unique<SearchIndex>(start.value());
}

void SearchWorker::unload() {
    stopIndexing();
    index_.reset();
}

void SearchWorker::indexSlice() {
    if (!index_->extend(stepsPerSlice))
        stopIndexing();
}

void SearchWorker::answer(const Queued<Request>& request) {
    Q_ASSERT(index_);
    index_->prepare(request.value());
    if (!slices_.isActive()) {
        slices_.start();
        // Compute the first steps of the search before answering any request. For a short search,
        // the first answer then already includes the total number of steps.
        indexSlice();
    }
    emit frameReady(Queued(index_->frameFor(request.value(), isQuitting)));
}

} // namespace lowbit
