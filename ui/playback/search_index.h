#pragma once

#include "ui/playback/frame.h"

namespace lowbit {

/// Holds the history of the primary search and of its rivals, and makes frames from them.
///
/// It is the part of SearchWorker that needs no thread or timer. To answer a request, call
/// prepare() and then frameFor(). Call extend() at any time to index more steps.
class SearchIndex {
public:
    explicit SearchIndex(const Search& start);

    /// Applies the request's rivals and overrides, and allows the indexing to run ahead of the
    /// requested step.
    void prepare(const Request& request);
    /// Indexes up to this many more steps of the search that is furthest behind. Returns false if
    /// there was nothing to do, because each search has ended or is far enough ahead.
    bool extend(StepCount steps);
    /// Returns the answer to the request. If the work is cancelled, the frame must not be used.
    Frame frameFor(const Request& request, const Cancelled& cancelled = neverCancelled) const;

private:
    void setRivals(const std::vector<Strategy>& rivals);
    void setOverrides(const std::vector<Override>& overrides);
    StepCount nearestIndexed(StepCount step) const;
    std::pair<StepCount, Frame::Match> stepFor(const Request& request,
                                               const Cancelled& cancelled) const;

    Givens puzzle_;
    std::vector<History> searches_; ///< The primary search comes first, and then its rivals.
    /// For each override, the search without that override and the later overrides. Only the totals
    /// of such a search are shown, so it needs no History.
    std::vector<Search> unsteered_;
    /// The indexing stops at this step. prepare() moves this limit with each request.
    StepCount horizon_;
};

} // namespace lowbit
