#pragma once

#include "core/board/cancel.h"

#include <cstdint>
#include <limits>

namespace lowbit {

/// Limits the work of the unit solver. Unlike a limit on time, it gives the same result on every
/// machine.
///
/// The unit solver calls its Cancelled once for each puzzle, and then once after each fixed amount
/// of work. One such call is a "tick", and stands for about a tenth of a millisecond. A budget
/// counts the ticks. It does not suit the vector engine, whose calls depend on the processor.
class WorkBudget {
public:
    static constexpr std::int64_t unlimited = std::numeric_limits<std::int64_t>::max();

    /// The work also stops when `outer` returns true. That may be the Cancelled of another budget.
    WorkBudget(std::int64_t ticks, Cancelled outer) : left_(ticks), outer_(std::move(outer)) {}
    WorkBudget(const WorkBudget&) = delete;
    WorkBudget& operator=(const WorkBudget&) = delete;

    /// Returns the function to give to the solver. It must not live longer than the budget.
    Cancelled cancelled() {
        return [this] {
            hasStopped_ = hasStopped_ || --left_ < 0 || outer_();
            return hasStopped_;
        };
    }
    /// Returns whether the solver was told to stop. Its counts are then only lower bounds.
    bool hasStopped() const { return hasStopped_; }

private:
    std::int64_t left_;
    Cancelled outer_;
    bool hasStopped_ = false;
};

} // namespace lowbit
