#pragma once

#include "core/logic/logic.h"
#include "ui/document/contents.h"
#include "ui/print/booklet.h"

namespace lowbit {

/// Which puzzles to print, and how.
struct BookletOrder {
    Q_DECLARE_TR_FUNCTIONS(BookletOrder)

public:
    struct Line {
        RecordIndex record = 0;
        std::optional<Grade> knownGrade{};
    };

    Contents contents;
    std::vector<Line> lines{};
    Booklet::Options options{};

    /// Spends up to a second on the ratings that are not known yet, so it belongs in a job.
    Booklet booklet(const Cancelled& cancelled) const;

private:
    QString captionOf(RecordIndex record, std::optional<Grade> grade) const;
};

} // namespace lowbit
