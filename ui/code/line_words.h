#pragma once

#include "core/search/lines.h"
#include "core/wording/search_text.h"

namespace lowbit {

/// Words for the lines of the code, and for the calls that run them.
class LineWords {
    Q_DECLARE_TR_FUNCTIONS(LineWords)

public:
    /// What the line has just done.
    static SearchText::Story story(const Moment& moment, Line line);
    /// What the line of this phase gave in this call, if it has run since the loop last came round.
    static QString value(const Call& call, Phase phase);
    /// "r1c3 = 4, left: 6"
    static QString summary(const Call& call);
    /// For a menu: "Take the lowest bit".
    static QString name(Phase phase);

private:
    static QString lowbit(const Search& search);
    static QString text(const Moment& moment, const Call& call);
};

} // namespace lowbit
