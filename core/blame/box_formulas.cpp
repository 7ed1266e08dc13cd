#include "core/blame/box_formulas.h"

#include "core/blame/rules.h"

#include <set>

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

/// Returns a sum such as `r / 3 + c / 3` if the code has one. On the classic board, a sum of two
/// such parts has nine different results only if exactly one part is multiplied by 3.
QString sumWithTooFewResults(const QString& line, const Dimensions& dimensions) {
    if (!line.contains(u'+'))
        return {};
    static const QString part =
        R"(({box}\s*\*\s*)?(?:(?:Math\.floor|Math\.trunc|int|~~)?\(\w+\s*(?://?|%)\s*{box}\)|\w+\s*(?://?|%)\s*{box})(\s*\*\s*{box})?)";
    const QRegularExpression wholeSum = dimensions.pattern(
        R"((?:\[|[^=!<>+*-]=|return)\s*()" + part + R"(\s*\+\s*)" + part + R"()\s*(?:[\];,]|$))");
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
        if (const QString sum =
                sumWithTooFewResults(evidence.outline.text(line), evidence.dimensions);
            !sum.isEmpty())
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
    // On the classic board, a formula for a box divides, takes a remainder, or multiplies by 3. A
    // formula with a 9 and no 3 only finds the row or the column of a cell.
    const Dimensions& dimensions = evidence.dimensions;
    const QRegularExpression formula = dimensions.pattern(
        R"([/%]\s*\(?(?!{size}\b)\w|\*\s*({box}|{band})\b|\b({box}|{band})\s*\*)");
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
