// Recognises a formula for a SAT (Boolean satisfiability) solver in the DIMACS format, and reports
// it as an error. Without this check, a line of the formula such as "-111 -112 0" would be misread
// as a row, because each of its nine characters could be a cell.

#include "core/formats/layouts.h"

#include <QRegularExpression>

namespace lowbit {

Reading readDimacs(Lines& lines) {
    static const QRegularExpression start(
        R"(^(p +cnf +\d+ +\d+|(?=.*-\d{3}\d* )(-?[1-9]\d* +){2,}0)$)");
    const QStringView text = lines.first().trimmed();
    if (!(text.startsWith(u"p ") || (text.endsWith(u" 0") && text.contains(u'-'))) ||
        !text.toString().contains(start))
        return {};
    return Reading::stoppedBy(ReadError::Cause::Formula, lines.first().number());
}

} // namespace lowbit
