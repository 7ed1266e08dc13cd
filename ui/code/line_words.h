#pragma once

#include "core/search/lines.h"
#include "core/wording/search_text.h"

#include <QMap>

namespace lowbit {

/// The texts that explain the lines of a listing and the calls that run them.
class LineWords {
    Q_DECLARE_TR_FUNCTIONS(LineWords)

public:
    /// Returns a heading and an explanation of what the line has just done.
    static SearchText::Story story(const Moment& moment, Line line,
                                   ListingStyle style = ListingStyle::Bitmask);
    /// Returns value() for each line of solve() that has a value.
    static QMap<Phase, QString> values(const Call& call, const Board& board, ListingStyle style);
    /// Returns the value to show beside the line of solve() that `phase` names, such as a mask in
    /// binary. Returns an empty string if the line has no value, or if the call has not yet reached
    /// the line in this pass of its loop.
    static QString value(const Call& call, Phase phase, const Board& board);
    /// Returns the text for the call in the call stack, such as "r1c3 = 4, still to try: 6".
    static QString summary(const Call& call, const Board& board);
    /// Returns a line's short name for a menu or a heading, such as "Take a bit".
    static QString name(Phase phase);

private:
    static std::optional<SearchText::Story> plainStory(const Moment& moment, const Call& call);
    static QString start(const Board& board);
    static QString mask(const Search& search, const Node& node, const QString& left);
    static QString lowbit(const Search& search);
    static QString text(const Moment& moment, const Call& call);
};

} // namespace lowbit
