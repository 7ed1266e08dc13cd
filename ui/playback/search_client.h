#pragma once

#include "ui/playback/frame.h"

#include <QThread>

namespace lowbit {

/// The window's end of a SearchWorker, which it runs on a thread of its own.
///
/// At most one request is under way, and no frame of an earlier search ever comes out.
class SearchClient : public QObject {
    Q_OBJECT

public:
    explicit SearchClient(QObject* parent = nullptr);
    Q_DISABLE_COPY_MOVE(SearchClient)
    ~SearchClient() override;

    void load(const Search& start);
    void unload();
    bool isLoaded() const { return loaded_; }
    /// Stops the indexing until the next request.
    void rest() { emit restRequested(); }

    bool isWaiting() const { return waiting_; }
    /// A search must be loaded, and no request under way.
    void send(const Request& request);

signals:
    void frameReady(const lowbit::Frame& frame);

    // For the worker.
    void loadRequested(const lowbit::Search& start);
    void unloadRequested();
    void restRequested();
    void frameRequested(const lowbit::Request& request);

private:
    void receive(const Frame& frame);

    bool loaded_ = false;
    bool waiting_ = false;
    int staleFrames_ = 0; ///< Still to come, for searches that are gone.
    QThread thread_;
};

} // namespace lowbit
