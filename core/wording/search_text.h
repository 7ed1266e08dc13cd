#pragma once

#include "core/search/moment.h"

#include <QCoreApplication>

namespace lowbit {

/// Words for the search. Every sentence is true of the grid as it stands at that moment.
class SearchText {
    Q_DECLARE_TR_FUNCTIONS(SearchText)

public:
    struct Story {
        QString heading;
        QString text;
    };

    /// The step just taken, and what the search sees and will do next.
    static Story story(const Moment& moment);
    /// "Placed r4c5 = 3", and nothing of what comes next.
    static QString heading(const Moment& moment);
    /// Why the pending node is the one that it is.
    static QString choice(const Search& search);
    /// What follows from the pending node having no option left.
    static QString failure(const Search& search);

    static QString name(Strategy strategy);
    /// For a column or a chart: "MRV".
    static QString shortName(Strategy strategy);
    /// What the strategy does, in a sentence.
    static QString idea(Strategy strategy);

    /// "r4c5", or "3 in row 4"
    static QString constraint(const Node& node);
    /// What tells an option from the node's others: its digit, or its cell.
    static QString option(const Node& node, Candidate option);
    /// Those of the node's options from the turn `first` on: "3, 6 and 7".
    static QString options(const Node& node, std::size_t first);
    /// "r4c5 = 3"
    static QString placement(Candidate option);
    /// At most four characters or so: "950", "7.9k", "83M".
    static QString brief(StepCount count);
    static QString steps(StepCount count);

private:
    static QString cellChoice(const Search& search);
    static QString ties(const Search& search);
    static QString nextTry(const Search& search);
    static QString deadEnd(const Search& search);
};

} // namespace lowbit
