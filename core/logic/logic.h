#pragma once

// The solver that explains. It solves a puzzle as a person would, one deduction at a time, and so
// it gives hints and ratings. resources/manual/techniques.md shows each technique with a picture.
//
//     Candidates --> finders, easiest first --> DeductionCollector --> Deduction
//         ^                                                                |
//         +----------------------------- apply ----------------------------+
//
// Words used in this folder: a cell "sees" its peers. A "line" of the board is a row or a column.
// The "targets" of a pattern are the candidates, or the cells, that it removes a digit from. A
// "finder" is a function that looks for one technique. A digit's "places" are the cells where it is
// a candidate. A "nested chain" is a chain that uses patterns or other chains inside it.
//
//     Start here     technique          The table of techniques, with their ratings and finders
//                    logic_solver       Runs the finders in order, on the classic board
//                    basic_solver       Runs the simple finders, on any other board
//     Values         candidates, candidate_set, deduction, eliminations, rating, grade,
//     logic_options Finders        finders.h          Declares them all. They report to a
//     deduction_collector.
//                    singles, locked_candidates, subsets, fish, x_chains, wings, uniqueness,
//                    almost_locked_sets, chains, forcing_chains, nested_chains
//     Chains         implications       Follows one assumption. Read this file first.
//                    hypothesis         Goes on with patterns and nested assumptions
//                    refutable          Tries all assumptions at once, without reasons
//     Proofs         proof              The numbered lines that explain a chain
//                    chain_proof        Turns a chain with two ends into a proof by cases
//                    shorten_proof      Removes the needless lines of a nested proof
//     For hints      needed_marks       Which of a player's pencil marks a deduction depends on
//
// Singles, locked candidates and subsets work on any board. All other techniques, and ratings, need
// the classic board.
//
// The functions below do not check how many solutions the puzzle has. core/library has versions
// that check first.

#include "core/logic/candidates.h"
#include "core/logic/grade.h"
#include "core/logic/logic_options.h"

namespace lowbit {

/// Returns the easiest deduction, or the easiest that uses the technique `only`. With the default
/// arguments there always is a deduction, if the puzzle is classic and has one solution, and the
/// position is unfinished and free of mistakes.
std::optional<Deduction> easiestDeduction(const Candidates& candidates,
                                          std::optional<Technique> only = {},
                                          const LogicOptions& options = {});

/// Returns all available deductions, easiest first. The technique Nishio (a forcing chain with one
/// digit) and all harder techniques nearly always apply in hundreds of ways, so they are included
/// only if nothing easier applies, or if `only` names one of them.
std::vector<Deduction> allDeductions(const Candidates& candidates,
                                     std::optional<Technique> only = {},
                                     const LogicOptions& options = {});

/// A "path" is a series of deductions. Each deduction is made after the earlier deductions have
/// been applied.
struct Path {
    std::vector<Deduction> steps;
    bool solved = false; ///< Whether the grid is full at the end.
};

/// Makes the easiest deduction again and again, until there is none. There is one exception,
/// because nested chains are slow to find. Where a nested chain is needed, the function accepts any
/// nested chain that is no harder than an earlier deduction of the path, even if it is not the
/// easiest.
Path pathFrom(const Candidates& candidates, const LogicOptions& options = {});

/// Returns the "grade": the rating and the technique of the hardest deduction on the puzzle's path,
/// or nothing if the puzzle is not classic, is already solved, or the options stop the path early.
/// The puzzle must have exactly one solution. Turning, shuffling or relabelling an ordinary Sudoku
/// never changes its grade.
std::optional<Grade> gradeOf(const Givens& puzzle, const LogicOptions& options = {});

/// Like gradeOf(), but of two equally easy deductions the path takes the first in reading order.
/// So this grade can change when the puzzle is turned.
std::optional<Grade> gradeInReadingOrder(const Grid& puzzle, const LogicOptions& options);

} // namespace lowbit
