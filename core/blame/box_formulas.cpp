#include "core/blame/box_formulas.h"

#include "core/blame/rules.h"

namespace lowbit {
namespace {

/// Returns whether this formula, if it were right, could have this result for the cell.
bool fitsBox(const QString& formula, qint64 value, Cell cell, const Dimensions& dimensions) {
    static const QRegularExpression numbersBox(R"(/.*\+.*/)");
    const int box = dimensions.box;
    const int top = cell.row() / box * box;
    const int left = cell.column() / box * box;
    if (formula.contains(numbersBox))
        return value == dimensions.boxOf(cell) ||
               (value == top * dimensions.size + left &&
                formula.contains(dimensions.pattern("{size}|{band}")));
    if (formula.contains(u'*') || formula.contains(u'-'))
        return value == top || value == left;
    return value == top / box || value == left / box;
}

/// On the classic board, a formula for a box divides, takes a remainder, or multiplies by 3. A
/// formula with a 9 and no 3 only finds the row or the column of a cell.
QRegularExpression formulaPattern(const Dimensions& dimensions) {
    return dimensions.pattern(
        R"([/%]\s*\(?(?!{size}\b)\w|\*\s*({box}|{band})\b|\b({box}|{band})\s*\*)");
}

} // namespace

SourceLines boxFormulasBefore(const Evidence& evidence, SourceLine use) {
    const QRegularExpression formula = formulaPattern(evidence.dimensions);
    SourceLines lines;
    for (SourceLine line = evidence.outline.functionAround(use); line != 0 && line < use; ++line)
        if (evidence.outline.text(line).contains(formula))
            lines.push_back(line);
    return lines;
}

QStringList indexesAfter(const QString& name, const QString& line) {
    QStringList indexes;
    qsizetype at = line.lastIndexOf(name + '[');
    for (at = at < 0 ? line.size() : at + name.size(); at < line.size() && line[at] == u'[';) {
        const qsizetype start = at + 1;
        int depth = 0;
        do
            depth += line[at] == u'[' ? 1 : line[at] == u']' ? -1 : 0;
        while (++at < line.size() && depth > 0);
        indexes << line.mid(start, at - start - 1);
    }
    return indexes;
}

SourceLines boxFormulasOf(const Evidence& evidence, const std::vector<BoxCode>& uses,
                          VisitIndex visit, Cell cell, std::optional<qint64> wrongNumber) {
    const Dimensions& dimensions = evidence.dimensions;
    const QRegularExpression formula = formulaPattern(dimensions);
    static const QRegularExpression sum(R"((=|return)[^=]*[\w)\]]\s*\+\s*[\w(])");
    constexpr int depth = 5;
    SourceLines wrong;
    SourceLines unfit;
    SourceLines unknown;
    SourceLines fit;
    for (const BoxCode& use : uses) {
        if (use.code.contains(formula))
            unknown.push_back(use.line);
        for (const auto& [line, value] : evidence.definitionsFor(use.code, visit, depth)) {
            const QString& text = evidence.outline.text(line);
            const bool hasResult = value && !evidence.outline.isLoop(line);
            if (hasResult && value == wrongNumber && text.contains(sum))
                wrong.push_back(line);
            else if (text.contains(formula) && (text.contains(QString::number(dimensions.box)) ||
                                                (value != cell.row() && value != cell.column())))
                (!hasResult                                ? unknown
                 : fitsBox(text, *value, cell, dimensions) ? fit
                                                           : unfit)
                    .push_back(line);
        }
    }
    std::ranges::reverse(unfit); // A wrong result spreads, so the earliest one is the cause.
    return joined({wrong, unfit, unknown, fit});
}

} // namespace lowbit
