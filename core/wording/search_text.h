#pragma once

#include "core/search/moment.h"

#include <QCoreApplication>

namespace lowbit {

/// Names the strategies, and explains the steps of a search. The headings and the sentences
/// describe one moment: the grid that the user sees, and what the search decides to do with that
/// grid.
///
/// A Node (see core/search/node.h) is one decision of the search: which digit goes in a cell, or
/// where a digit goes in a unit. The "current node" is the decision that the search works on now.
class SearchText {
    Q_DECLARE_TR_FUNCTIONS(SearchText)

public:
    /// The explanation of one step or one line of code.
    struct Story {
        QString heading;
        QString text;
    };

    /// Describes what the search sees now, what it will do next, and why.
    static Story story(const Moment& moment);
    /// Like story(), but with a single sentence that needs no knowledge of masks or strategies.
    static Story shortStory(const Moment& moment);
    /// Names the search's decision, such as "Next: place r4c5 = 3" or "Dead end: r4c6".
    static QString heading(const Moment& moment);
    /// Names a step that has been taken, such as "Placed r4c5 = 3".
    static QString stepName(const Step& step, const Board& board);
    /// Says why the search chose the cell, or the digit and unit, of its current node.
    static QString choice(const Search& search);
    /// Says why the current node has no candidate left, and which guess the search backtracks to.
    static QString failure(const Search& search);

    static QString name(Strategy strategy);
    /// Returns a name that fits a table column or a chart, such as "MRV".
    static QString shortName(Strategy strategy);
    /// Returns one sentence that says what the strategy does.
    static QString idea(Strategy strategy);

    /// Names what the node must decide: a cell ("r4c5"), or the place of a digit ("3 in row 4").
    static QString constraint(const Node& node, const Board& board);
    /// Names one of the node's candidates. If the node chooses a digit for a cell, the name is the
    /// digit ("3"). If the node chooses a place for a digit, the name is the cell ("r4c5").
    static QString candidateName(const Node& node, Candidate candidate, const Board& board);
    /// Lists the node's candidates in the order in which the search tries them, such as "3, 6 and
    /// 7". The candidates before index `first` are left out.
    static QString candidateList(const Node& node, std::size_t first, const Board& board);
    /// Returns "r4c5 = 3", with spaces that do not allow a line break.
    static QString placement(Candidate candidate, const Board& board);
    /// Rounds a count to about four characters: "950", "7.9k", "83M".
    static QString brief(StepCount count);
    /// Returns "1 step" or "7,856 steps".
    static QString steps(StepCount count);

private:
    static QString sentence(const Search& search);
    static QString cellChoice(const Search& search);
    static QString ties(const Search& search);
    static QString anotherTry(const Search& search);
    static QString nextTry(const Search& search);
    static QString deadEnd(const Search& search);
};

} // namespace lowbit
