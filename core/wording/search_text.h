#pragma once

#include "core/search/moment.h"

#include <QCoreApplication>

namespace lowbit {

/// Names the strategies, and explains the steps of a search. Each sentence describes the grid after
/// the step, which is the grid that the user sees.
class SearchText {
    Q_DECLARE_TR_FUNCTIONS(SearchText)

public:
    /// The explanation of one step or one line of code.
    struct Story {
        QString heading;
        QString text;
    };

    /// Describes the step that was just taken, what the search sees now, and what it will do next.
    static Story story(const Moment& moment);
    /// Names the step that was just taken, such as "Placed r4c5 = 3". It does not reveal the next
    /// step.
    static QString heading(const Moment& moment);
    /// Says why the search chose its pending node.
    static QString choice(const Search& search);
    /// Says why the pending node has no candidate left, and which guess the search backtracks to.
    static QString failure(const Search& search);

    static QString name(Strategy strategy);
    /// Returns a name that fits a table column or a chart, such as "MRV".
    static QString shortName(Strategy strategy);
    /// Returns one sentence that says what the strategy does.
    static QString idea(Strategy strategy);

    /// Names what the node must decide: a cell ("r4c5"), or the place of a digit ("3 in row 4").
    static QString constraint(const Node& node);
    /// Names one of the node's candidates: by its digit if the node is a cell, or else by its cell.
    static QString candidateName(const Node& node, Candidate candidate);
    /// Lists the node's candidates in the order of trying, from index `first` on: "3, 6 and 7".
    static QString candidateList(const Node& node, std::size_t first);
    /// Returns "r4c5 = 3", with spaces that do not allow a line break.
    static QString placement(Candidate candidate);
    /// Rounds a count to about four characters: "950", "7.9k", "83M".
    static QString brief(StepCount count);
    /// Returns "1 step" or "7,856 steps".
    static QString steps(StepCount count);

private:
    static QString cellChoice(const Search& search);
    static QString ties(const Search& search);
    static QString nextTry(const Search& search);
    static QString deadEnd(const Search& search);
};

} // namespace lowbit
