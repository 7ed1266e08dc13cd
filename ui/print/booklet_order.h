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

    /// What stands under each puzzle. Its number and name stand above it.
    enum class Caption : std::uint8_t { Nothing, Level, Rating, Technique };
    struct Wording {
        QString title{};
        Caption caption = Caption::Rating;
        bool numbersFromOne = true; ///< Otherwise, as in the collection.
    };

    Contents contents;
    std::vector<Line> lines{};
    Booklet::Options options{};
    Wording wording{};

    /// Spends up to a second on the ratings that are not known yet, so it belongs in a job.
    Booklet booklet(const Cancelled& cancelled) const;

private:
    QString headingOf(RecordIndex record, std::size_t place) const;
    QString captionOf(std::optional<Grade> grade) const;
};

} // namespace lowbit
