#pragma once

#include "core/diagnosis/review.h"
#include "core/logic/logic.h"

#include <QCoreApplication>

namespace lowbit {

/// Names techniques and ratings, and describes a player's mistakes.
class LogicText {
    Q_DECLARE_TR_FUNCTIONS(LogicText)

public:
    static QString name(Technique technique);
    static QString name(Level level);
    /// Returns the names of the symmetries, in the order of the Symmetry enumeration.
    static QStringList symmetryNames();
    /// Returns the level and the rating, such as "Hard 4.2".
    static QString brief(Rating rating);
    /// Returns the puzzle's level, its rating and the hardest technique that it needs, such as
    /// "Hard 4.2 · XY-wing".
    static QString describe(Grade grade);
    /// Says what is wrong with the puzzle or with the player's work. Returns an empty string if
    /// nothing is wrong.
    static QString describe(const Review& review);
};

} // namespace lowbit
