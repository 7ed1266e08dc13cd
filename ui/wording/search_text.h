#pragma once

#include "core/search/reason.h"

#include <QCoreApplication>

namespace lowbit {

/// Words for the steps of the search.
class SearchText {
    Q_DECLARE_TR_FUNCTIONS(SearchText)

public:
    struct Story {
        QString heading;
        QString text;
    };

    static Story story(const Search& search, const Reason& reason);
    static QString name(Strategy strategy);
    /// "r4c5 = 3"
    static QString placement(Cell cell, Digit digit);
    /// At most four characters or so: "950", "7.9k", "83M".
    static QString brief(StepCount count);
    static QString steps(StepCount count);
    /// "7.9k steps"
    static QString briefSteps(StepCount count);

private:
    static QString placed(const Search& search, const Step& step, const Reason& reason);
    static QString undone(const Step& step, const Reason& reason);
    static QString deadEnd(const Search& search, const DeadEnd& deadEnd);
    static QString fallback(const Search& search, const Reason& reason);
};

} // namespace lowbit
