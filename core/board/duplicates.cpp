#include "core/board/duplicates.h"

#include "core/board/canonical.h"

#include <algorithm>

namespace lowbit {

std::vector<DuplicateGroup> duplicatesAmong(std::size_t count,
                                            const std::function<Grid(std::size_t)>& gridAt,
                                            const Cancelled& cancelled) {
    std::vector<std::pair<Grid::Bytes, std::size_t>> forms;
    forms.reserve(count);
    for (std::size_t index = 0; index < count; ++index) {
        if (cancelled())
            return {};
        forms.emplace_back(canonicalFormOf(gridAt(index)).bytes(), index);
    }
    std::ranges::sort(forms);

    std::vector<DuplicateGroup> groups;
    for (std::size_t next = 1; next < forms.size(); ++next) {
        if (forms[next].first != forms[next - 1].first)
            continue;
        if (groups.empty() || groups.back().back() != forms[next - 1].second)
            groups.push_back({forms[next - 1].second});
        groups.back().push_back(forms[next].second);
    }
    std::ranges::sort(groups);
    return groups;
}

} // namespace lowbit
