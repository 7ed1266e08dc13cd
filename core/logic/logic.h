#pragma once

#include "core/board/cancel.h"
#include "core/logic/candidates.h"

namespace lowbit {

/// The easiest deduction available, or the easiest of one technique. None where logic runs out.
std::optional<Deduction> easiestDeduction(const Candidates& candidates,
                                          std::optional<Technique> only = {},
                                          Level hardest = Level::Extreme);

/// All that are available, easiest first. Unless they are asked for by name, techniques from the
/// general ALS-XZ upwards, which nearly always apply in hundreds of ways, come only if nothing
/// easier does.
std::vector<Deduction> allDeductions(const Candidates& candidates,
                                     std::optional<Technique> only = {});

struct Path {
    std::vector<Deduction> steps;
    bool solved = false;
};

/// Takes the easiest step again and again, for as long as there is one.
Path pathFrom(Candidates candidates, const Cancelled& cancelled = neverCancelled);

/// The hardest step on that path.
struct Grade {
    Rating rating;
    Technique technique;
};

/// The puzzle must have one solution. It has no grade if it is already solved, if logic cannot
/// finish it, or if that would take a step above the level given.
std::optional<Grade> gradeOf(const Grid& puzzle, const Cancelled& cancelled = neverCancelled,
                             Level hardest = Level::Extreme);

} // namespace lowbit
