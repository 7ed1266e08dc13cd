#pragma once

#include "core/engine/engine.h"
#include "ui/document/document.h"
#include "ui/jobs/job.h"

namespace lowbit {

/// Shows the solutions of the document's clues one at a time, and counts them. An edit hides the
/// solution and stops the count.
class Solutions : public QObject {
    Q_OBJECT

public:
    /// One solution, with its number.
    struct Page {
        SolutionCount number = 1;
        Grid grid{};
        bool hasNext = false;
    };
    /// The number of solutions that have been counted so far. If `exact` is false, there may be
    /// more solutions.
    struct Tally {
        SolutionCount count = 0;
        bool running = false;
        bool exact = false;
    };

    explicit Solutions(Document& document);

    /// Returns the solution that is being shown, if any.
    const std::optional<Page>& page() const { return page_; }
    /// Shows the solution with this number, counted from 1. If there is no such solution, nothing
    /// changes.
    void show(SolutionCount number);
    void hide();

    const Tally& tally() const { return tally_; }
    void startCounting();
    void stopCounting();

signals:
    void changed();

private:
    Document* document_;
    std::optional<Page> page_;
    Tally tally_;
    Job<std::optional<Page>> pager_;
    Job<Tally> counter_;
};

} // namespace lowbit
