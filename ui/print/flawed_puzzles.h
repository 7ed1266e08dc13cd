#pragma once

#include "core/diagnosis/diagnosis.h"
#include "ui/print/booklet_request.h"

namespace lowbit {

/// The records in a print request that are unreadable, or do not have exactly one solution.
class FlawedPuzzles {
    Q_DECLARE_TR_FUNCTIONS(FlawedPuzzles)

public:
    /// Finds the flawed records. It solves every puzzle, so call it on a background thread.
    static FlawedPuzzles in(const BookletRequest& request, const Cancelled& cancelled);

    bool empty() const { return flaws_.empty(); }
    bool contains(RecordIndex record) const;
    /// Returns a message that names the first few flawed records by their numbers in the list.
    /// There must be at least one flawed record.
    QString describe(const Contents& contents) const;

private:
    struct Flaw {
        RecordIndex record = 0;
        std::optional<Verdict> verdict{}; ///< An unreadable record has no verdict.
    };

    std::vector<Flaw> flaws_;
};

} // namespace lowbit
