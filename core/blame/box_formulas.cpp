#include "core/blame/rules.h"

namespace lowbit {
namespace {

/// Returns whether a right formula for the cell's box could have this result.
bool fitsBox(qint64 value, Cell cell) {
    const int top = cell.row() / 3 * 3;
    const int left = cell.column() / 3 * 3;
    return std::ranges::count(std::array{cell.box(), top, left, top / 3, left / 3, top * 9 + left},
                              value) > 0;
}

} // namespace

SourceLines boxFormulasOf(const Evidence& evidence, const SourceLines& uses, VisitIndex visit,
                          Cell cell, const QStringList& tables) {
    // A formula for a box divides, takes a remainder, or multiplies by 3.
    static const QRegularExpression formula(R"([/%]\s*\(?\w|\*\s*(3|27)\b|\b(3|27)\s*\*)");
    SourceLines unfit;
    SourceLines unknown;
    SourceLines fit;
    for (const SourceLine use : uses) {
        QStringList names = Outline::namesIn(evidence.outline.text(use));
        names.removeIf([&tables](const QString& name) { return tables.contains(name); });
        std::vector<Evidence::Definition> found = evidence.definitionsFor(names.join(u' '), visit);
        found.insert(found.begin(), {use});
        for (const auto& [line, value] : found) {
            if (!evidence.outline.text(line).contains(formula))
                continue;
            const bool hasResult = value && !evidence.outline.isLoop(line);
            (!hasResult ? unknown : fitsBox(*value, cell) ? fit : unfit).push_back(line);
        }
    }
    return joined({unfit, unknown, fit});
}

} // namespace lowbit
