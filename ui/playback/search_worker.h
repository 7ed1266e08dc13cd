#pragma once

#include "ui/playback/queued.h"
#include "ui/playback/search_index.h"

#include <QTimer>

namespace lowbit {

/// Runs the watched search. SearchClient moves it to a QThread and calls it through queued signals.
///
/// It indexes the search in slices of about a millisecond, and answers requests between two slices.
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
