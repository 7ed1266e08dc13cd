#pragma once

#include "core/diagnosis/diagnosis.h"
#include "ui/print/booklet_order.h"

namespace lowbit {

/// The records of an order that are not puzzles with exactly one solution.
class FlawedPuzzles {
    Q_DECLARE_TR_FUNCTIONS(FlawedPuzzles)

public:
    /// Solves every puzzle, so it belongs in a job.
    static FlawedPuzzles in(const BookletOrder& order, const Cancelled& cancelled);

    bool empty() const { return flaws_.empty(); }
    bool contains(RecordIndex record) const;
    /// Names the first few, a line each, by their numbers in the list.
    QString describe(const Contents& contents) const;

private:
    struct Flaw {
        RecordIndex record = 0;
        std::optional<Verdict> verdict{}; ///< None for an unreadable record.
    };

    std::vector<Flaw> flaws_;
};

} // namespace lowbit
