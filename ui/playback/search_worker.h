#pragma once

#include "ui/playback/queued.h"
#include "ui/playback/search_index.h"

#include <QTimer>

namespace lowbit {

/// Runs the search that the user watches. SearchClient moves this object to a QThread and calls it
/// through queued signals.
///
/// The worker computes and records the search's steps before they are shown, which is called
/// "indexing". It indexes for about a millisecond (one "slice"), answers any waiting request, and
/// then continues. frame.h describes the requests and their answers.
class SearchWorker : public QObject {
    Q_OBJECT

public:
    SearchWorker();

public slots:
    void load(const lowbit::Queued<lowbit::Search>& start);
    void unload();
    /// Stops the indexing until the next request.
    void stopIndexing() { slices_.stop(); }
    /// Emits frameReady() exactly once. A search must be loaded.
    void answer(const lowbit::Queued<lowbit::Request>& request);

signals:
    void frameReady(const lowbit::Queued<lowbit::Frame>& frame);

private:
    void indexSlice();

    std::unique_ptr<SearchIndex> index_; ///< Null while no search is loaded.
    QTimer slices_{this};                ///< Fires whenever the thread has nothing else to do.
};

} // namespace lowbit
