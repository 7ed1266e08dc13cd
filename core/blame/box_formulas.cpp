#include "core/blame/box_formulas.h"

#include "core/blame/rules.h"

#include <set>

namespace lowbit {
namespace {

/// Returns whether this formula, if it were right, could have this result for the cell.
bool fitsBox(const QString& formula, qint64 value, Cell cell) {
    static const QRegularExpression numbersBox(R"(/.*\+.*/)");
    const int top = cell.row() / 3 * 3;
    const int left = cell.column() / 3 * 3;
    if (formula.contains(numbersBox))
        return value == classic::boxOf(cell) ||
               (value == top * 9 + left && formula.contains(QRegularExpression("9|27")));
    if (formula.contains(u'*') || formula.contains(u'-'))
        return value == top || value == left;
    return value == top / 3 || value == left / 3;
}

/// Returns a sum such as `r / 3 + c / 3` if the line has one. A sum of two such parts has nine
/// different results only if exactly one part is multiplied by 3.
QString sumWithTooFewResults(const QString& line) {
    static const QString part =
        R"((3\s*\*\s*)?(?:(?:Math\.floor|Math\.trunc|int|~~)?\(\w+\s*(?://?|%)\s*3\)|\w+\s*(?://?|%)\s*3)(\s*\*\s*3)?)";
    static const QRegularExpression wholeSum(R"((?:\[|[^=!<>+*-]=|return)\s*()" + part +
                                             R"(\s*\+\s*)" + part + R"()\s*(?:[\];,]|$))");
    for (const QRegularExpressionMatch& match : wholeSum.globalMatch(line)) {
        const auto isMultiplied = [&match](int group) {
            return !match.captured(group).isEmpty() || !match.captured(group + 1).isEmpty();
        };
        if (isMultiplied(2) == isMultiplied(4))
            return match.captured(1);
    }
    return {};
}

} // namespace

std::optional<Suspicion> findWrongFormula(const Evidence& evidence) {
    if (evidence.mistake.kind == Mistake::Kind::AfterSolved)
        return std::nullopt;
    std::set<SourceLine> visited;
    for (VisitIndex visit = 0; visit <= evidence.wrong; ++visit)
        visited.insert(evidence.run.lineAt(visit));
    for (const SourceLine line : visited)
        if (const QString sum = sumWithTooFewResults(evidence.outline.text(line)); !sum.isEmpty())
            return Suspicion{
                Certainty::Likely,
                {.cause = Blame::Cause::WrongFormula, .lines = {line}, .line = line, .name = sum}};
    return std::nullopt;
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
    // A formula for a box divides, takes a remainder, or multiplies by 3. A formula with a 9 and no
    // 3 only finds the row or the column of a cell.
    static const QRegularExpression formula(R"([/%]\s*\(?(?!9\b)\w|\*\s*(3|27)\b|\b(3|27)\s*\*)");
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
            else if (text.contains(formula) &&
                     (text.contains(u'3') || (value != cell.row() && value != cell.column())))
                (!hasResult ? unknown : fitsBox(text, *value, cell) ? fit : unfit).push_back(line);
        }
    }
    std::ranges::reverse(unfit); // A wrong result spreads, so the earliest one is the cause.
    return joined({wrong, unfit, unknown, fit});
}

} // namespace lowbit
