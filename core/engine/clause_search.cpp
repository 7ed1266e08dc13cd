#include "core/engine/clause_search.h"

#include "core/engine/board_tables.h"

#include <bitset>

namespace lowbit::unit_solver {
namespace {

constexpr std::uint64_t conflictsPerTick = 8;
constexpr std::uint64_t conflictsPerRestart = 100;

/// Returns a term of Luby's sequence 1 1 2 1 1 2 4 1 1 2 1 1 2 4 8 ..., counting from 1. With these
/// lengths between restarts, most tries are short, but some are as long as the puzzle needs.
std::uint64_t luby(std::uint64_t term) {
    while (!std::has_single_bit(term + 1))
        term -= std::bit_floor(term) - 1;
    return (term + 1) / 2;
}

} // namespace

ClauseSearch::ClauseSearch(const Givens& puzzle)
    : board_(puzzle.board()), trail_(puzzle), activities_(trail_.variableCount()),
      groupActivities_(trail_.liveMembers().size(), 1 << 10), isPreferred_(trail_.variableCount()),
      isMarked_(trail_.variableCount()) {
    for (std::size_t group = 0; group < groupActivities_.size(); ++group)
        openGroups_.push_back(static_cast<std::uint16_t>(group));
    if (board_.rules() != Rules::Jigsaw)
        return;
    const BoardTables<largestSize> tables(board_);
    for (const auto& [inLines, inRegions] : tables.leftovers()) {
        requireLeftovers(inLines, inRegions);
        requireLeftovers(inRegions, inLines);
    }
}

/// Adds the rule that each digit in the cells `from` is also in the cells `to`.
void ClauseSearch::requireLeftovers(const Cells& from, const Cells& to) {
    for (const Digit digit : board_.digits()) {
        std::vector<Literal> clause(1);
        to.forEach([&](std::size_t cell) {
            if (const auto variable = trail_.variableFor({board_.cells()[cell], digit}))
                clause.push_back(isTrue(*variable));
        });
        from.forEach([&](std::size_t cell) {
            if (const auto variable = trail_.variableFor({board_.cells()[cell], digit})) {
                clause.front() = isFalse(*variable);
                hasNoSolution_ |= !trail_.require(clause);
            }
        });
    }
}

void ClauseSearch::exclude(const Grid& solution) {
    std::vector<Literal> clause;
    for (const Cell cell : board_.cells())
        clause.push_back(isFalse(trail_.variableFor({cell, solution.digitAt(cell)}).value()));
    hasNoSolution_ |= !trail_.require(std::move(clause));
}

void ClauseSearch::prefer(const PerCell<DigitSet>& digits) {
    for (Variable variable = 0; variable < trail_.variableCount(); ++variable) {
        const auto [cell, digit] = trail_.candidateOf(variable);
        isPreferred_[variable] = digits[cell].contains(digit);
    }
}

std::optional<Grid> ClauseSearch::find(const Cancelled& cancelled,
                                       std::optional<Candidate> wanted) {
    const std::optional<Variable> goal = wanted ? trail_.variableFor(*wanted) : std::nullopt;
    if ((wanted && !goal) || cancelled())
        return std::nullopt;
    std::uint64_t restarts = 0;
    std::uint64_t nextRestart = 0;
    while (!hasNoSolution_) {
        if (!trail_.propagate()) {
            learnFromConflict();
            if (++conflicts_ % conflictsPerTick == 0 && cancelled())
                break;
        } else if (conflicts_ >= nextRestart) {
            restart();
            nextRestart = conflicts_ + conflictsPerRestart * luby(++restarts);
        } else if (goal && !trail_.holds(isTrue(*goal))) {
            // The goal is always the first decision. So if it fails, it fails at level 0.
            if (trail_.fails(isTrue(*goal)))
                break;
            trail_.decide(isTrue(*goal));
        } else if (const std::optional<Literal> decision = nextDecision()) {
            trail_.decide(*decision);
        } else {
            return takeSolution();
        }
    }
    trail_.goBackTo(0);
    return std::nullopt;
}

/// Chooses a group with much activity and few live members, and then one of these members.
std::optional<Literal> ClauseSearch::nextDecision() const {
    // A group with n live members has the weight 1 / n, scaled up to a whole number. A group with
    // only one live member is settled, and has no weight.
    static constexpr auto weights = [] {
        std::array<std::uint64_t, largestSize + 1> table{};
        for (std::size_t count = 2; count < table.size(); ++count)
            table[count] = 4096 / count;
        return table;
    }();
    const std::span<const std::uint16_t> live = trail_.liveMembers();
    std::uint64_t bestScore = 0;
    std::size_t best = 0;
    for (const std::size_t group : openGroups_) {
        const auto count = static_cast<std::size_t>(DigitSet::fromMask(live[group]).size());
        if (const std::uint64_t score = groupActivities_[group] * weights[count];
            score > bestScore) {
            bestScore = score;
            best = group;
        }
    }
    if (bestScore == 0)
        return std::nullopt;
    const Trail::Group& members = trail_.membersOf(best);
    const auto rankOf = [this](Variable variable) {
        return std::pair(isPreferred_[variable], activities_[variable]);
    };
    Variable chosen = members[lowestBitOf(live[best])];
    forEachBit(live[best], [&](std::size_t member) {
        chosen = rankOf(members[member]) > rankOf(chosen) ? members[member] : chosen;
    });
    return isTrue(chosen);
}

void ClauseSearch::learnFromConflict() {
    hasNoSolution_ = trail_.level() == 0;
    if (hasNoSolution_)
        return;
    traceConflict();
    learned_.erase(std::remove_if(learned_.begin() + 1, learned_.end(),
                                  [this](Literal literal) { return isNeedless(literal); }),
                   learned_.end());
    for (const Variable variable : marked_)
        isMarked_[variable] = 0;
    marked_.clear();

    const auto levelOf = [this](Literal literal) { return trail_.levelOf(variableOf(literal)); };
    std::bitset<Board::mostCells + 1> levels;
    for (const Literal literal : learned_)
        levels.set(levelOf(literal));
    if (learned_.size() > 1)
        std::iter_swap(learned_.begin() + 1,
                       std::ranges::max_element(learned_.begin() + 1, learned_.end(), {}, levelOf));
    const std::size_t level = learned_.size() > 1 ? levelOf(learned_[1]) : 0;
    trail_.goBackTo(level);
    trail_.learn(learned_, levels.count());

    bump_ += bump_ / 16;
    if (bump_ > std::uint64_t{1} << 36) { // Scaling all numbers down keeps them from overflowing.
        for (auto* activities : {&activities_, &groupActivities_})
            for (std::uint64_t& activity : *activities)
                activity = (activity >> 20) + 1;
        bump_ >>= 20;
    }
}

/// Step 5 of the algorithm. Puts the clause into `learned_`, with the newest level's literal first.
void ClauseSearch::traceConflict() {
    learned_.resize(1);
    int untraced = 0; // How many marked literals of the newest level are still to be traced.
    const auto include = [&](Literal literal) {
        const Variable variable = variableOf(literal);
        if (isMarked_[variable] == 0 && trail_.levelOf(variable) > 0) {
            isMarked_[variable] = 1;
            marked_.push_back(variable);
            bump(variable);
            if (trail_.levelOf(variable) == trail_.level())
                ++untraced;
            else
                learned_.push_back(literal);
        }
        return true;
    };
    std::ranges::for_each(trail_.conflict(), include);
    for (auto literal = trail_.literals().rbegin();; ++literal) {
        if (isMarked_[variableOf(*literal)] == 0)
            continue;
        if (--untraced == 0) {
            learned_.front() = oppositeOf(*literal);
            return;
        }
        trail_.allCausesOf(variableOf(*literal), include);
    }
}

/// Returns whether the new clause can do without this literal, because the literal fails whenever
/// the clause's other literals fail.
bool ClauseSearch::isNeedless(Literal literal) const {
    const Variable variable = variableOf(literal);
    return !trail_.isDecision(variable) && trail_.allCausesOf(variable, [this](Literal cause) {
        return isMarked_[variableOf(cause)] != 0 || trail_.levelOf(variableOf(cause)) == 0;
    });
}

void ClauseSearch::bump(Variable variable) {
    activities_[variable] += bump_;
    for (const Trail::Membership membership : trail_.groupsOf(variable))
        groupActivities_[membership.group] += bump_;
}

void ClauseSearch::restart() {
    trail_.goBackTo(0);
    std::erase_if(openGroups_, [this](std::size_t group) {
        return !DigitSet::fromMask(trail_.liveMembers()[group]).hasSeveral();
    });
    if (trail_.learnedCount() > mostLearned_) {
        trail_.forgetHalf();
        mostLearned_ += mostLearned_ / 16;
    }
}

/// Returns the solution on the trail, and goes back to level 0. The next search prefers the same
/// digits, because other solutions are often near.
Grid ClauseSearch::takeSolution() {
    Grid solution(board_);
    for (Variable variable = 0; variable < trail_.variableCount(); ++variable) {
        isPreferred_[variable] = trail_.holds(isTrue(variable));
        if (const auto [cell, digit] = trail_.candidateOf(variable); trail_.holds(isTrue(variable)))
            solution.set(cell, digit);
    }
    trail_.goBackTo(0);
    return solution;
}

} // namespace lowbit::unit_solver
