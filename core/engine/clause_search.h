#pragma once

// A search that learns from its dead ends ("conflict-driven clause learning", as in a SAT solver).
// trail.h defines the words used here.
//
// Plain backtracking can make a wrong guess early, and then meet the same dead end a million times
// under later guesses that have nothing to do with it. This search finds out which guesses matter.
//
// 1. Propagate: add all literals that the rules force.
// 2. If no rule breaks and every variable has a value, that is a solution.
// 3. If no rule breaks, decide a variable that took part in recent conflicts. Go to step 1.
// 4. If a rule breaks at level 0, there is no solution.
// 5. Otherwise follow the reasons back from the conflict, until only one literal of the newest
//    level is left. Learn the clause that forbids this combination.
//
//        level 1:  A ------------------+
//        level 2:  B                   v
//        level 3:  C ---> D ---> E ---> conflict       Learn "not A, or not D".
//                         +----> F ------^
//
// 6. Go back to the level at which the new clause forces a literal: here level 1, past B.
// 7. Now and then "restart": undo all decisions, but keep the clauses. Go to step 1.
//
// It uses only whole numbers, so it takes the same steps on every platform.

#include "core/board/cancel.h"
#include "core/engine/trail.h"

namespace lowbit::unit_solver {

class ClauseSearch {
public:
    /// The puzzle's clues must not clash, and its regions must have no fault.
    explicit ClauseSearch(const Givens& puzzle);

    /// Returns a solution that is not excluded, and that contains `wanted` if that is set. Returns
    /// nothing if there is no such solution, or if it is cancelled. What it learns speeds up later
    /// calls.
    std::optional<Grid> find(const Cancelled& cancelled, std::optional<Candidate> wanted = {});
    /// Makes sure that find() never returns this solution.
    void exclude(const Grid& solution);
    /// Makes find() try these digits first, so that its solution is likely to contain many of them.
    void prefer(const PerCell<DigitSet>& digits);

private:
    using Cells = Bitboard<largestSize>;

    void requireLeftovers(const Cells& from, const Cells& to);
    std::optional<Literal> nextDecision() const;
    void learnFromConflict();
    void traceConflict();
    bool isNeedless(Literal literal) const;
    void bump(Variable variable);
    void restart();
    Grid takeSolution();

    Board board_;
    Trail trail_;
    bool hasNoSolution_ = false;
    /// Each conflict adds `bump_` to the activity of its variables and their groups. `bump_` keeps
    /// growing, so recent conflicts count most.
    std::vector<std::uint64_t> activities_;
    std::vector<std::uint64_t> groupActivities_;
    std::uint64_t bump_ = 1 << 10;
    std::vector<std::uint8_t> isPreferred_;
    std::vector<std::uint16_t> openGroups_; ///< The groups that were open at the last restart.
    std::vector<Literal> learned_;
    /// The variables that the tracing of the current conflict has met, as flags and as a list.
    std::vector<std::uint8_t> isMarked_;
    std::vector<Variable> marked_;
    std::uint64_t conflicts_ = 0;
    std::size_t mostLearned_ = 2000;
};

} // namespace lowbit::unit_solver
