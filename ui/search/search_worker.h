#pragma once

#include "ui/search/frame.h"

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
    void load(const lowbit::Grid& clues, lowbit::Strategy strategy);
    void unload();
    /// Each request gets one frame. A search must be loaded.
    void answer(const lowbit::Request& request);

signals:
    void frameReady(const lowbit::Frame& frame);

private:
    void setComparing(bool comparing);
    void indexSlice();
    StepCount nearestIndexed(StepCount step) const;

    Grid clues_;
    std::vector<History> searches_; ///< The main one, and its rival while comparing.
    StepCount horizon_ = 0;         ///< Indexing rests here.
    QTimer slices_{this};
};

} // namespace lowbit
