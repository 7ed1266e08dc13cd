// Rows whose cells stand between commas, semicolons or tabs, where a blank may be an empty field.

#include "core/formats/layouts.h"
#include "core/formats/row_run.h"

#include <algorithm>

namespace lowbit {

Reading readSheet(Lines& lines) {
    const auto isDelimiter = [](QChar one) { return one == u',' || one == u';' || one == u'\t'; };
    return std::ranges::any_of(lines.first().plain(), isDelimiter) &&
                   layoutOfFirstRow(lines) == Layout::Csv
               ? readRows(lines)
               : Reading{};
}

} // namespace lowbit
