#pragma once

#include "core/logic/candidates.h"
#include "core/logic/logic_options.h"

namespace lowbit {

/// The easiest deduction available, or the easiest of one technique. With the whole options, there
/// always is one in a sound position of a puzzle that has one solution.
std::optional<Deduction> easiestDeduction(const Candidates& candidates,
                                          std::optional<Technique> only = {},
                                          const LogicOptions& options = {});

/// All that are available, easiest first. Unless they are asked for by name, techniques from Nishio
/// upwards, which nearly always apply in hundreds of ways, come only if nothing easier does.
std::vector<Deduction> allDeductions(const Candidates& candidates,
                                     std::optional<Technique> only = {},
                                     const LogicOptions& options = {});

struct Path {
    std::vector<Deduction> steps;
    bool solved = false;
};

/// Takes the easiest step again and again, for as long as there is one. Among nested chains it
/// takes any that is no harder than an earlier step.
Path pathFrom(const Candidates& candidates, const LogicOptions& options = {});

/// The hardest step on that path.
struct Grade {
    Rating rating;
    Technique technique;
};

/// The puzzle must have one solution. It has no grade if it is already solved, or if the options
/// does not finish it. Turning, shuffling or relabelling an ordinary Sudoku never changes its
/// grade.
std::optional<Grade> gradeOf(const Givens& puzzle, const LogicOptions& options = {});

/// The grade of a path on which ties go to the first step in reading order.
std::optional<Grade> gradeInReadingOrder(const Grid& puzzle, const LogicOptions& options);

} // namespace lowbit
