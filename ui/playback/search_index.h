#pragma once

#include "ui/playback/frame.h"

namespace lowbit {

/// Records the steps of the watched ("primary") search, and of the searches that are compared with
/// it (its "rivals"). Computing and recording steps is called "indexing". From the recorded steps,
/// this class answers each Request with a Frame (see frame.h).
///
/// It is the part of SearchWorker that needs no thread or timer. To answer a request, call
/// prepare() and then frameFor(). Call extend() at any time to index more steps.
class SearchIndex {
public:
    explicit SearchIndex(const Search& start);

    /// Applies the request's rivals and overrides. (An override is a cell or digit that the user
    /// chose in place of the strategy.) Also lets the indexing continue beyond the requested step.
    void prepare(const Request& request);
    /// Indexes up to this many more steps of the search that has the fewest indexed steps. Returns
    /// false if there was nothing to do, because each search has ended or has reached horizon_.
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
    /// Element i is the primary search with only the first i overrides. It shows what override i
    /// cost or saved. Only its totals are shown, so it needs no History.
    std::vector<Search> unsteered_;
    /// The indexing stops at this step. prepare() moves this limit with each request.
    StepCount horizon_;
};

} // namespace lowbit
