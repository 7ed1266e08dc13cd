// Clauses in DIMACS form. "-111 -112 0" has nine characters that could be cells, so the layout is
// known only to refuse it.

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
    Reading reading = Reading::of(
        1, LineRole::Code, Record::unreadable({ReadError::Cause::Formula, lines.first().number()}));
    reading.isCertain = reading.endsText = true;
    return reading;
}

} // namespace lowbit
