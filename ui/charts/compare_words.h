#pragma once

#include "ui/playback/frame.h"

#include <QCoreApplication>

namespace lowbit {

/// Words for the race between strategies.
class CompareWords {
    Q_DECLARE_TR_FUNCTIONS(CompareWords)

public:
    /// "45,267 placements in all", or how many so far.
    static QString total(const Progress& progress);
    /// "213 placements so far", or how it ended.
    static QString standing(const Search& search);
    /// "MRV: ✓ at step 898"
    static QString course(const Progress& progress);

    struct Lesson {
        QString result;
        QString cause;
    };
    /// Which is ahead, by how much, and why. It claims no more than the searches have shown so far.
    static Lesson lesson(std::vector<Progress> searches);
};

} // namespace lowbit
