#include "core/engine/trail.h"

#include "core/engine/unit_mask.h"

#include <utility>

namespace lowbit::unit_solver {

Trail::Trail(const Givens& puzzle) {
    addVariables(puzzle);
    const std::size_t count = variables_.size();
    literals_.resize(count);
    origins_.resize(count);
    holds_.resize(2 * count);
    watches_.resize(2 * count);
    // A group is listed once with one member left, and once more with none.
    narrowGroups_.resize(2 * groups_.size() + 1);
    for (std::size_t group = 0; group < groups_.size(); ++group) {
        live_.push_back(static_cast<std::uint16_t>((1U << groupSizes_[group]) - 1));
        if (groupSizes_[group] < 2)
            narrowGroups_[narrowCount_++] = static_cast<std::uint16_t>(group);
    }
}

void Trail::addVariables(const Givens& puzzle) {
    const Board& board = puzzle.board();
    PerDigit<UnitMask> unitsWith;
    UnitMask allUnits = 0;
    for (const Cell cell : board.cells()) {
        allUnits |= unitMaskOf(board, cell);
        if (const std::optional<Digit> clue = puzzle.clues[cell])
            unitsWith[*clue] |= unitMaskOf(board, cell);
    }
    // The groups of the cells come first, and then the groups of each unit.
    const auto size = static_cast<std::size_t>(board.size());
    groups_.resize(board.cellCount() + size * static_cast<std::size_t>(std::popcount(allUnits)));
    groupSizes_.resize(groups_.size());
    const auto join = [this](std::size_t group) {
        VariableFacts& facts = variables_.back();
        facts.groups[facts.groupCount++] = {static_cast<std::uint16_t>(group),
                                            static_cast<std::uint16_t>(1U << groupSizes_[group])};
        groups_[group][groupSizes_[group]++] = static_cast<Variable>(variables_.size() - 1);
    };
    for (const Cell cell : board.cells()) {
        const UnitMask units = unitMaskOf(board, cell);
        firstVariables_[cell] = static_cast<Variable>(variables_.size());
        for (const Digit digit : puzzle.allowedIn(cell)) {
            if (!puzzle.clues[cell] && (unitsWith[digit] & units) != 0)
                continue;
            candidates_[cell].insert(digit);
            variables_.push_back({{cell, digit}});
            join(board.positionOf(cell));
            forEachBit(units, [&](std::size_t unit) {
                join(board.cellCount() + unit * size + digit.index());
            });
        }
    }
}

std::optional<Variable> Trail::variableFor(Candidate candidate) const {
    const DigitSet digits = candidates_[candidate.cell];
    if (!digits.contains(candidate.digit))
        return std::nullopt;
    const DigitSet smaller = digits & DigitSet::upTo(candidate.digit.value() - 1);
    return static_cast<Variable>(firstVariables_[candidate.cell] + smaller.size());
}

inline void Trail::assign(Literal literal, Reason kind, std::uint32_t index) {
    const Variable variable = variableOf(literal);
    holds_[indexOf(literal)] = 1;
    origins_[variable] = {index, static_cast<std::uint16_t>(level()), kind};
    literals_[literalCount_++] = literal;
    if (literal == isTrue(variable))
        return;
    std::size_t narrow = narrowCount_;
    for (const auto [group, bit] : groupsOf(variable)) {
        const unsigned live = live_[group] ^ bit;
        live_[group] = static_cast<std::uint16_t>(live);
        narrowGroups_[narrow] = group;
        narrow += (live & (live - 1)) == 0;
    }
    narrowCount_ = narrow;
}

void Trail::decide(Literal literal) {
    levelStarts_.push_back(literalCount_);
    earlierLive_.insert(earlierLive_.end(), live_.begin(), live_.end());
    assign(literal, Reason::None, 0);
}

bool Trail::propagate() {
    while (true) {
        while (narrowCount_ > 0)
            if (!settleGroup(narrowGroups_[--narrowCount_]))
                return false;
        if (propagated_ == literalCount_)
            return true;
        const Literal literal = literals_[propagated_++];
        if (literal == isTrue(variableOf(literal)) && !ruleOutRivals(variableOf(literal)))
            return false;
        if (!watches_[indexOf(oppositeOf(literal))].empty() && !visitClauses(oppositeOf(literal)))
            return false;
    }
}

/// Makes all other variables in the groups of a true variable false.
bool Trail::ruleOutRivals(Variable variable) {
    for (const auto [group, bit] : groupsOf(variable)) {
        for (unsigned rivals = live_[group] ^ bit; rivals != 0; rivals &= rivals - 1) {
            const Variable rival = groups_[group][lowestBitOf(rivals)];
            if (holds(isTrue(rival))) {
                conflict_ = {isFalse(variable), isFalse(rival)};
                return false;
            }
            assign(isFalse(rival), Reason::Rival, variable);
        }
    }
    return true;
}

/// Makes the last live member of a group true.
bool Trail::settleGroup(std::uint16_t group) {
    if (live_[group] == 0) {
        conflict_.clear();
        for (const Variable member : std::span(groups_[group]).first(groupSizes_[group]))
            conflict_.push_back(isTrue(member));
        return false;
    }
    if (const Literal last = isTrue(groups_[group][lowestBitOf(live_[group])]); !holds(last))
        assign(last, Reason::Group, group);
    return true;
}

/// Visits the clauses that watch a literal that has just failed. Each clause finds another literal
/// to watch. If it has none, it forces its other watched literal.
bool Trail::visitClauses(Literal failed) {
    std::vector<Watch>& watches = watches_[indexOf(failed)];
    auto kept = watches.begin();
    bool isBroken = false;
    for (const Watch watch : watches) {
        if (isBroken || holds(watch.other)) {
            *kept++ = watch;
            continue;
        }
        const Clause clause = clauses_[watch.clause];
        const std::span literals = std::span(clauseLiterals_).subspan(clause.start, clause.size);
        const Literal first = literals[0] == failed ? literals[1] : literals[0];
        if (holds(first)) {
            *kept++ = {watch.clause, first};
            continue;
        }
        literals[0] = first;
        literals[1] = failed;
        std::size_t next = 2;
        while (next < literals.size() && fails(literals[next]))
            ++next;
        if (next < literals.size()) {
            std::swap(literals[1], literals[next]);
            watches_[indexOf(literals[1])].push_back({watch.clause, first});
            continue;
        }
        *kept++ = {watch.clause, first};
        isBroken = fails(first);
        if (isBroken)
            conflict_.assign(literals.begin(), literals.end());
        else
            assign(first, Reason::Clause, watch.clause);
    }
    watches.erase(kept, watches.end());
    return !isBroken;
}

void Trail::goBackTo(std::size_t level) {
    if (level >= levelStarts_.size())
        return;
    for (const Literal literal : literals().subspan(levelStarts_[level]))
        holds_[indexOf(literal)] = 0;
    literalCount_ = propagated_ = levelStarts_[level];
    levelStarts_.resize(level);
    std::ranges::copy(std::span(earlierLive_).subspan(level * live_.size(), live_.size()),
                      live_.begin());
    earlierLive_.resize(level * live_.size());
    narrowCount_ = 0;
}

std::uint32_t Trail::store(std::span<const Literal> clause, std::size_t glue) {
    const auto index = static_cast<std::uint32_t>(clauses_.size());
    clauses_.push_back({static_cast<std::uint32_t>(clauseLiterals_.size()),
                        static_cast<std::uint16_t>(clause.size()),
                        static_cast<std::uint16_t>(glue)});
    clauseLiterals_.insert(clauseLiterals_.end(), clause.begin(), clause.end());
    watches_[indexOf(clause[0])].push_back({index, clause[1]});
    watches_[indexOf(clause[1])].push_back({index, clause[0]});
    learnedCount_ += glue > 0;
    return index;
}

bool Trail::require(std::vector<Literal> clause) {
    assert(level() == 0);
    if (std::ranges::any_of(clause, [this](Literal literal) { return holds(literal); }))
        return true;
    std::erase_if(clause, [this](Literal literal) { return fails(literal); });
    if (clause.empty())
        return false;
    if (clause.size() == 1)
        assign(clause[0], Reason::None, 0);
    else
        store(clause, 0);
    return true;
}

void Trail::learn(std::span<const Literal> clause, std::size_t glue) {
    assert(glue > 0);
    if (clause.size() == 1)
        assign(clause[0], Reason::None, 0);
    else
        assign(clause[0], Reason::Clause, store(clause, glue));
}

void Trail::forgetHalf() {
    // Nobody asks for the reasons at level 0, so the clauses can get new indices.
    assert(level() == 0);
    std::vector<Clause> clauses = std::exchange(clauses_, {});
    const std::vector<Literal> literals = std::exchange(clauseLiterals_, {});
    std::ranges::reverse(clauses); // Of two clauses with equal glue, the newer clause stays.
    std::ranges::stable_sort(clauses, {}, &Clause::glue);
    clauses.resize(clauses.size() - std::exchange(learnedCount_, 0) / 2);
    for (std::vector<Watch>& watches : watches_)
        watches.clear();
    for (const Clause& clause : clauses)
        store(std::span(literals).subspan(clause.start, clause.size), clause.glue);
}

} // namespace lowbit::unit_solver
