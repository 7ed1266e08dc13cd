#pragma once

// A puzzle as a problem of logic, for clause_search.h.
//
// A "variable" is one candidate, such as the 5 in r4c7. It is true if the cell holds the digit. A
// "literal" says that one variable is true, or that it is false. There are two kinds of rule:
//
//     group     Exactly one of its variables is true. The candidates of a cell form a group, and so
//               do the places of a digit in a unit.
//     clause    At least one of its literals holds.
//
// The "trail" lists the literals that hold so far, in the order in which they were found. A
// "decision" is a guess, and starts a new "level". Each other literal has a rule as its "reason".
//
//     level 0            level 1                    level 2
//     what the clues     decision, and then         decision, and then
//     force              what it forces             what it forces

#include "core/board/candidate.h"
#include "core/board/givens.h"
#include "core/engine/bitboard.h"

namespace lowbit::unit_solver {

using Variable = std::uint16_t;

/// Twice the variable, plus 1 if the literal says that the variable is false.
enum class Literal : std::uint16_t {};

constexpr Literal isTrue(Variable variable) {
    return static_cast<Literal>(2 * variable);
}
constexpr Literal isFalse(Variable variable) {
    return static_cast<Literal>(2 * variable + 1);
}
constexpr std::size_t indexOf(Literal literal) {
    return static_cast<std::size_t>(literal);
}
constexpr Variable variableOf(Literal literal) {
    return static_cast<Variable>(indexOf(literal) / 2);
}
constexpr Literal oppositeOf(Literal literal) {
    return static_cast<Literal>(indexOf(literal) ^ 1);
}

/// The rules of a puzzle, and the literals that follow from them and from the decisions so far.
class Trail {
public:
    /// The variables of a group. A mask of 16 bits can name some of them.
    using Group = std::array<Variable, largestSize>;
    /// Says that a variable is in a group, and which bit it has in that group's masks.
    struct Membership {
        std::uint16_t group;
        std::uint16_t bit;
    };

    /// The puzzle's clues must not clash, and its regions must have no fault.
    explicit Trail(const Givens& puzzle);

    Variable variableCount() const { return static_cast<Variable>(variables_.size()); }
    Candidate candidateOf(Variable variable) const { return variables_[variable].candidate; }
    /// Returns nothing if the clues rule the candidate out.
    std::optional<Variable> variableFor(Candidate candidate) const;
    std::span<const Membership> groupsOf(Variable variable) const {
        return {variables_[variable].groups.data(), variables_[variable].groupCount};
    }
    const Group& membersOf(std::size_t group) const { return groups_[group]; }
    /// Returns a mask for each group: its members that are not false.
    std::span<const std::uint16_t> liveMembers() const { return live_; }

    std::span<const Literal> literals() const { return {literals_.data(), literalCount_}; }
    bool holds(Literal literal) const { return holds_[indexOf(literal)] != 0; }
    bool fails(Literal literal) const { return holds(oppositeOf(literal)); }
    std::size_t level() const { return levelStarts_.size(); }
    std::size_t levelOf(Variable variable) const { return origins_[variable].level; }
    bool isDecision(Variable variable) const { return origins_[variable].kind == Reason::None; }
    /// Calls `test` with each failed literal that forced the variable's value, until it returns
    /// false. Returns whether all passed.
    template <typename Test>
    bool allCausesOf(Variable variable, Test test) const;

    void decide(Literal literal);
    /// Adds all literals that the rules force. Returns false if a rule breaks. That is a
    /// "conflict".
    bool propagate();
    /// After a conflict, returns failed literals of which at least one would have to hold.
    std::span<const Literal> conflict() const { return conflict_; }
    /// Undoes all levels above this level.
    void goBackTo(std::size_t level);

    /// Adds a clause for ever. The trail must be at level 0. Returns false if all its literals
    /// fail.
    bool require(std::vector<Literal> clause);
    /// Adds a clause that follows from the other rules, and makes its first literal hold. All its
    /// other literals must fail, and the second must have the highest level among them. `glue` is
    /// the number of different levels in the clause. Clauses with little glue are the most useful.
    void learn(std::span<const Literal> clause, std::size_t glue);
    std::size_t learnedCount() const { return learnedCount_; }
    /// Forgets the less useful half of the learned clauses. The trail must be at level 0.
    void forgetHalf();

private:
    struct VariableFacts {
        Candidate candidate;
        std::uint8_t groupCount = 0;
        std::array<Membership, 6> groups{}; ///< Its cell, and up to five units.
    };
    /// A Rival is a true variable in the same group.
    enum class Reason : std::uint8_t { None, Rival, Group, Clause };
    struct Origin {
        std::uint32_t index = 0; ///< Which variable, group or clause is the reason.
        std::uint16_t level = 0;
        Reason kind = Reason::None;
    };
    struct Clause {
        std::uint32_t start; ///< Where its literals begin in `clauseLiterals_`.
        std::uint16_t size;
        std::uint16_t glue; ///< It is 0 for a clause that must never be forgotten.
    };
    /// A clause can force something only when all its literals but one fail. So it is enough to
    /// "watch" two of them, the first two, and to visit the clause when one of those two fails.
    struct Watch {
        std::uint32_t clause;
        Literal other; ///< Another literal of the clause. If it holds, the visit is needless.
    };

    void addVariables(const Givens& puzzle);
    std::uint32_t store(std::span<const Literal> clause, std::size_t glue);
    void assign(Literal literal, Reason kind, std::uint32_t index);
    bool ruleOutRivals(Variable variable);
    bool settleGroup(std::uint16_t group);
    bool visitClauses(Literal failed);

    std::vector<VariableFacts> variables_;
    PerCell<DigitSet> candidates_;
    PerCell<Variable> firstVariables_;
    std::vector<Group> groups_;
    std::vector<std::uint8_t> groupSizes_;
    std::vector<std::uint16_t> live_;
    std::vector<std::uint16_t> earlierLive_; ///< A copy of `live_` from before each decision.
    /// The first `narrowCount_` items are groups that have just been left with under two members.
    std::vector<std::uint16_t> narrowGroups_;
    std::size_t narrowCount_ = 0;

    std::vector<Clause> clauses_;
    std::vector<Literal> clauseLiterals_;
    std::vector<std::vector<Watch>> watches_; ///< Indexed by literal.
    std::size_t learnedCount_ = 0;

    std::vector<Literal> literals_;
    std::size_t literalCount_ = 0;
    std::size_t propagated_ = 0; ///< How many literals of the trail propagate() has dealt with.
    std::vector<std::size_t> levelStarts_;
    std::vector<std::uint16_t> holds_; ///< Indexed by literal.
    std::vector<Origin> origins_;
    std::vector<Literal> conflict_;
};

template <typename Test>
bool Trail::allCausesOf(Variable variable, Test test) const {
    const Origin origin = origins_[variable];
    if (origin.kind == Reason::Rival)
        return test(isFalse(static_cast<Variable>(origin.index)));
    if (origin.kind == Reason::Group) {
        for (const Variable other :
             std::span(groups_[origin.index]).first(groupSizes_[origin.index]))
            if (other != variable && !test(isTrue(other)))
                return false;
        return true;
    }
    assert(origin.kind == Reason::Clause);
    const Clause clause = clauses_[origin.index];
    for (const Literal other : std::span(clauseLiterals_).subspan(clause.start, clause.size))
        if (variableOf(other) != variable && !test(other))
            return false;
    return true;
}

} // namespace lowbit::unit_solver
