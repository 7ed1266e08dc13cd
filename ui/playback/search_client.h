#pragma once

#include "ui/playback/frame.h"
#include "ui/playback/queued.h"

#include <QThread>

namespace lowbit {

/// Runs a SearchWorker on a separate thread, and passes messages between that thread and the GUI
/// thread. The GUI sends a Request, and the worker answers with a Frame (see frame.h).
///
/// Only one request can be unanswered at a time. After load() or unload(), frameReady() never
/// delivers a frame of the earlier search.
class SearchClient : public QObject {
    Q_OBJECT

public:
    explicit SearchClient(QObject* parent = nullptr);
    Q_DISABLE_COPY_MOVE(SearchClient)
    /// Interrupts the worker, and waits for its thread to end.
    ~SearchClient() override;

    void load(const Search& start);
    void unload();
    bool isLoaded() const { return loaded_; }
    /// Stops the worker from computing further steps, until the next request.
    void stopIndexing() { emit stopRequested(); }

    /// Returns whether a request has been sent and not yet answered.
    bool isWaiting() const { return waiting_; }
    /// Sends a request. A search must be loaded, and isWaiting() must be false.
    void send(const Request& request);

signals:
    void frameReady(const lowbit::Frame& frame);

    // These signals carry the calls to the worker's thread. Nothing else should connect to them.
    void loadRequested(const lowbit::Queued<lowbit::Search>& start);
    void unloadRequested();
    void stopRequested();
    void frameRequested(const lowbit::Queued<lowbit::Request>& request);

private:
    void receive(const Queued<Frame>& frame);

    bool loaded_ = false;
    bool waiting_ = false;
    int staleFrames_ = 0; ///< The number of frames still on their way for unloaded searches.
    std::atomic<bool> workerDeleted_ = false;
    QThread thread_;
};

} // namespace lowbit
