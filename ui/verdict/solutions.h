#pragma once

#include "core/engine/engine.h"
#include "ui/document/document.h"
#include "ui/jobs/job.h"

namespace lowbit {

/// Pages through the solutions of the document's clues, and counts them. An edit ends both.
class Solutions : public QObject {
    Q_OBJECT

public:
    struct Page {
        SolutionCount number = 1;
        Grid grid{};
        bool hasNext = false;
    };
    struct Tally {
        SolutionCount count = 0;
        bool running = false;
        bool exact = false;
    };

    explicit Solutions(Document& document);

    /// The solution on show, if any.
    const std::optional<Page>& page() const { return page_; }
    /// Counts from 1. If there is no such solution, nothing changes.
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
