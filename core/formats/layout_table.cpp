// Rows with a bar around every cell, as in Markdown and box drawings.

#include "core/formats/layouts.h"
#include "core/formats/row_run.h"

namespace lowbit {

Reading readTable(Lines& lines) {
    return lines.first().plain().count(u'|') >= 8 && layoutOfFirstRow(lines) == Layout::Markdown
               ? readRows(lines)
               : Reading{};
}

} // namespace lowbit
