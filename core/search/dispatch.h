#pragma once

// The search is compiled once for each strategy, so that its inner loop never has to ask which
// strategy is running. This header, which is private to core/search, picks the right copy.

#include "core/search/strategies.h"

#include <cassert>

/// Asks the compiler to inline everything that a function calls, if the compiler supports that. It
/// changes only the speed: without it, GCC takes up to a third more instructions for each step.
#if __has_cpp_attribute(gnu::flatten)
#define LOWBIT_FLATTEN [[gnu::flatten]]
#else
#define LOWBIT_FLATTEN
#endif

namespace lowbit {

/// Turns a strategy that is known only at run time into a template argument, like a `switch` with
/// one case for each strategy in `strategyTable`. For example, if `strategy` is Strategy::Mrv, then
///
///     dispatch(strategy, []<Strategy known> { return f<known>(); })
///
/// returns `f<Strategy::Mrv>()`. The strategy must not be Strategy::Log.
template <std::size_t row = 0, typename Work>
auto dispatch(Strategy strategy, Work work) {
    if constexpr (row + 1 < strategyTable.size())
        if (strategy != strategyTable[row].id)
            return dispatch<row + 1>(strategy, work);
    assert(strategy == strategyTable[row].id);
    return work.template operator()<strategyTable[row].id>();
}

} // namespace lowbit
