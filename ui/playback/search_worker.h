#pragma once

#include "ui/playback/frame.h"

#include <QTimer>

namespace lowbit {

/// Runs the watched search. It is moved to a QThread, and is spoken to only through queued signals.
///
/// It indexes ahead in slices of about a millisecond, and answers requests between them.
class SearchWorker : public QObject {
    Q_OBJECT

public:
    SearchWorker();

public slots:
    void load(const lowbit::Search& start);
    void unload();
    /// Stops indexing until the next request.
    void rest() { slices_.stop(); }
    /// Each request gets one frame. A search must be loaded.
    void answer(const lowbit::Request& request);

signals:
    void frameReady(const lowbit::Frame& frame);

private:
    void setRivals(const std::vector<Strategy>& rivals);
    void setOverrides(const std::vector<Override>& overrides);
    void indexSlice();
    StepCount nearestIndexed(StepCount step) const;

    Givens puzzle_;
    std::vector<History> searches_; ///< The primary one, and then its rivals.
    std::vector<Search> unsteered_; ///< One for each override; only their totals matter.
    StepCount horizon_ = 0;         ///< Indexing rests here.
    QTimer slices_{this};
};

} // namespace lowbit
