#include "core/search/choose.h"

#include "core/search/choose_rules.h"
#include "core/search/dispatch.h"

namespace lowbit {

MaskedGrid::Counting countingFor(Strategy strategy) {
    return rules::of(strategy).counting;
}

LOWBIT_FLATTEN Node chooseNode(Strategy strategy, const MaskedGrid& grid) {
    assert(!grid.blanks().empty());
    return dispatch(strategy, [&]<Strategy known> { return rules::choose<known>(grid); });
}

} // namespace lowbit
