#include "core/search/choose.h"

#include "core/search/choose_rules.h"
#include "core/search/dispatch.h"

namespace lowbit {

Counting countingFor(Strategy strategy) {
    return rules::countingOf(strategy);
}

LOWBIT_FLATTEN Node chooseNode(Strategy strategy, const MaskedGrid& grid) {
    assert(!grid.isFull());
    return grid.read([strategy](const auto& masks) {
        return dispatch(strategy, [&]<Strategy known> { return rules::choose<known>(masks); });
    });
}

} // namespace lowbit
