#pragma once

#include "ui/playback/frame.h"

#include <QCoreApplication>

namespace lowbit {

/// The texts that the Compare view and its timeline show.
class CompareWords {
    Q_DECLARE_TR_FUNCTIONS(CompareWords)

public:
    /// Returns "45,267 placements in all", or "over 45,267 placements" while the worker is still
    /// running the search.
    static QString total(const Progress& progress);
    /// Returns "213 placements so far" at the shown step, or the outcome of a finished search.
    static QString status(const Search& search);
    /// Returns the label of a search in the timeline, such as "MRV: ✓ at step 898".
    static QString timelineLabel(const Progress& progress);

    /// What a comparison shows, in two sentences.
    struct Conclusion {
        QString result; ///< Which strategy is ahead, and by how much.
        QString cause;  ///< The reason for the result. This text may be empty.
    };
    /// Compares two or more searches. If some are unfinished, it says only what is already certain.
    static Conclusion conclusion(std::vector<Progress> searches);
};

} // namespace lowbit
