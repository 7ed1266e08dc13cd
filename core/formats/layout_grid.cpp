// Nine rows, bare, spaced or framed, with or without labels.

#include "core/formats/layouts.h"
#include "core/formats/row_run.h"

namespace lowbit {

Reading readGrid(Lines& lines) {

    const std::optional<Layout> layout = layoutOfFirstRow(lines);
    return layout == Layout::Grid || layout == Layout::Matrix ? readRows(lines) : Reading{};
}

} // namespace lowbit
