#pragma once

#include "core/diagnosis/review.h"
#include "core/logic/logic.h"

#include <QCoreApplication>

namespace lowbit {

/// Words for techniques, mistakes and ratings.
class LogicText {
    Q_DECLARE_TR_FUNCTIONS(LogicText)

public:
    static QString name(Technique technique);
    static QString name(Level level);
    /// In the order of the enumeration.
    static QStringList symmetryNames();
    /// "Hard 4.2"
    static QString brief(Rating rating);
    /// "Hard 4.2 · XY-wing"
    static QString describe(Grade grade);
    /// What is wrong with the puzzle or the position; nothing if it is sound.
    static QString describe(const Review& review);
};

} // namespace lowbit
