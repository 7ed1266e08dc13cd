#include "core/board/duplicates.h"

#include "core/board/canonical.h"

#include <algorithm>

namespace lowbit {
namespace {

/// Adds a group for each form that occurs more than once. Each pair holds a form and an index.
template <typename Form>
void addGroups(std::vector<std::pair<Form, std::size_t>>& forms,
               std::vector<DuplicateGroup>& groups) {
    std::ranges::sort(forms);
    for (std::size_t next = 1; next < forms.size(); ++next) {
        if (forms[next].first != forms[next - 1].first)
            continue;
        if (groups.empty() || groups.back().back() != forms[next - 1].second)
            groups.push_back({forms[next - 1].second});
        groups.back().push_back(forms[next].second);
    }
}

} // namespace

std::string identityOf(const Grid& grid) {
    const Grid::Values values = grid.values();
    const Board::Regions regions = grid.board().regions();
    std::string text(1, static_cast<char>(grid.board().rules()));
    text.append(values.begin(), values.end());
    // Two files may number the same regions differently, so each region is named by its first cell.
    for (const std::uint8_t region : regions)
        text += static_cast<char>(std::ranges::find(regions, region) - regions.begin());
    return text;
}

std::vector<DuplicateGroup> duplicatesAmong(std::size_t count,
                                            const std::function<Grid(std::size_t)>& gridAt,
                                            const Cancelled& cancelled) {
    std::vector<std::pair<classic::Grid::Bytes, std::size_t>> forms;
    std::vector<std::pair<std::string, std::size_t>> others;
    forms.reserve(count);
    for (std::size_t index = 0; index < count; ++index) {
        if (cancelled())
            return {};
        const Grid grid = gridAt(index);
        if (const std::optional<classic::Grid> small = classic::Grid::from(grid))
            forms.emplace_back(canonicalFormOf(*small).bytes(), index);
        else
            others.emplace_back(identityOf(grid), index);
    }
    std::vector<DuplicateGroup> groups;
    addGroups(forms, groups);
    addGroups(others, groups);
    std::ranges::sort(groups);
    return groups;
}

} // namespace lowbit
