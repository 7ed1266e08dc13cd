// Reads clues that are written as triples of row, column and digit. For example, "1 2 4" puts a 4
// in r1c2. There may be one triple in each line, or many triples in a line. A triple may also be a
// statement of a program, such as `given(1,2,4).`, which this file calls a "fact".

#include "core/formats/layouts.h"

#include <QRegularExpression>

#include <algorithm>

namespace lowbit {
namespace {

/// A clue as it was written. The row and the column may count from 0 or from 1.
struct Triple {
    int row;
    int column;
    int digit;
    LineNumber line;
};

/// Returns the line's digits if the line has only facts such as `given(1,2,4).`, `cell(1,2) = 4` or
/// `grid[0][1] = 4;`. Any name may stand before the bracket.
std::optional<QString> numeralsOfFacts(QStringView text) {
    static const QRegularExpression fact(
        R"(\G\s*\p{L}[\w.]* ?[(\[] ?(\d) ?(?:,|\]\[) ?(\d) ?(?|, ?(\d) ?\)|[)\]] ?:?= ?(\d))[\s.,;]*((%|#|//).*)?)");
    QString numerals;
    qsizetype end = 0;
    for (const QRegularExpressionMatch& match : fact.globalMatch(text.toString())) {
        numerals += match.captured(1) + match.captured(2) + match.captured(3);
        end = match.capturedEnd();
    }
    return end > 0 && end == text.size() ? std::optional(numerals) : std::nullopt;
}

/// Returns the line's digits if the line has only facts, or only digits, punctuation and the
/// letters r and c, as in "r1c2=4". Otherwise returns nothing.
std::optional<QString> numeralsIn(QStringView text) {
    if (std::optional<QString> numerals = numeralsOfFacts(text))
        return numerals;
    static const QRegularExpression note(R"((#|//|\s\(?\p{L}{3}).*)");
    const QString bare = text.toString().remove(note);
    QString numerals;
    for (const QChar character : bare) {
        if (character.isDigit())
            numerals += character;
        else if (!QStringView(u" \t,;:=()[]rRcC").contains(character))
            return std::nullopt;
    }
    return numerals;
}

/// Whether the line is probably a mistyped triple: it is short, and has at least two digits, a
/// separator, and at most one letter other than r and c.
bool isNearTriple(QStringView text) {
    return text.size() <= 10 &&
           std::ranges::count_if(text, [](QChar one) { return one.isDigit(); }) >= 2 &&
           std::ranges::count_if(text,
                                 [](QChar one) {
                                     return one.isLetter() && !QStringView(u"rRcC").contains(one);
                                 }) <= 1 &&
           std::ranges::any_of(text,
                               [](QChar one) { return QStringView(u" \t,;r").contains(one); });
}

/// Whether the list of triples ends before the line at `offset`. A list ends at a line of zeros.
/// After an empty line, or after one line that held all the triples, it also ends if the next lines
/// name a cell that the list already has.
bool endsList(Lines& lines, std::size_t offset, const std::vector<Triple>& triples) {
    if (triples.size() < fewestCluesOfAPuzzle)
        return false;
    const auto numeralsAt = [&](std::size_t at) {
        return lines.peek(at) != nullptr ? numeralsIn(lines.peek(at)->trimmed()).value_or(QString())
                                         : QString();
    };
    QString numerals = numeralsAt(offset);
    if (numerals.count(u'0') == numerals.size())
        return !numerals.isEmpty();
    const LineNumber last = triples.back().line;
    if (last + 1 == lines.peek(offset)->number() && triples.front().line != last)
        return false;
    for (std::size_t next = offset + 1; numerals.size() < 243 && !numeralsAt(next).isEmpty();
         ++next)
        numerals += numeralsAt(next);
    for (qsizetype at = 0; at + 1 < numerals.size(); at += 3)
        if (std::ranges::any_of(triples, [&](const Triple& one) {
                return one.row == numerals[at].digitValue() &&
                       one.column == numerals[at + 1].digitValue();
            }))
            return true;
    return numerals.size() % 3 != 0 && numeralsAt(offset).size() < 3;
}

Record recordOfTriples(const std::vector<Triple>& triples) {
    const auto has = [&](int number) {
        return std::ranges::any_of(
            triples, [=](const Triple& one) { return one.row == number || one.column == number; });
    };
    const int base = has(0) && !has(9) ? 0 : 1;
    Record record{.lines = {triples.front().line, triples.back().line}};
    CellSet named;
    for (const auto& [row, column, digit, line] : triples) {
        const Cell cell(std::max(row - base, 0), std::max(column - base, 0));
        if (std::min(row, column) < base)
            record.error = {ReadError::Cause::NotACell, line, 0, "0"};
        else if (named.contains(cell))
            record.error = {ReadError::Cause::CellTwice, line, 0,
                            QString::fromStdString(cell.name())};
        if (record.error)
            break;
        named.insert(cell);
        record.puzzle.position.clues.set(cell,
                                         digit > 0 ? std::optional(Digit(digit)) : std::nullopt);
    }
    return record;
}

/// Whether the digits of one line can be triples. Their number must be a multiple of three. A line
/// with more than three digits must have no 0, because it is then more likely a row of a grid.
bool areTriples(const QString& numerals) {
    return numerals.size() == 3 || (numerals.size() % 3 == 0 && !numerals.contains(u'0'));
}

/// Whether to accept the triples as a puzzle. A list with one triple in each line (`isListed`) is
/// accepted, unless it consists of facts. Other triples could be unrelated numbers, so their clues
/// must not clash. If such triples have an error, they are accepted only if the first line starts
/// with many groups of three digits, as in "124 137 ...".
bool areMeantAsClues(const Record& record, QStringView firstLine, bool isListed) {
    static const QRegularExpression spacedApart(R"(^(\d{3} +){16})");
    if (isListed && !record.listsCells)
        return true;
    return record.error ? firstLine.toString().contains(spacedApart)
                        : record.puzzle.position.clues.clashes().empty();
}

} // namespace

Reading readTriples(Lines& lines) {
    constexpr std::size_t mostLines = 100;
    const QStringView start = lines.first().trimmed();
    if (start.size() > 3000 || !lines.first().hasLetterOrDigit() ||
        (start.count(u'.') > 1 && !numeralsOfFacts(start)))
        return {};
    std::vector<Triple> triples;
    std::optional<ReadError> stray;
    std::size_t alone = 0; // The number of triples that have a line to themselves.
    std::size_t taken = 0;
    for (std::size_t offset = 0; offset < mostLines && lines.peek(offset) != nullptr; ++offset) {
        const TextLine& line = *lines.peek(offset);
        const std::optional<QString> numerals = numeralsIn(line.trimmed());
        if (endsList(lines, offset, triples))
            break;
        if (!numerals || !(areTriples(*numerals) || numeralsOfFacts(line.trimmed()))) {
            if (!isNearTriple(line.trimmed()) && (offset == 0 || !numerals || alone == 0))
                break;
            stray = stray.value_or(ReadError{ReadError::Cause::NotATriple, line.number()});
            taken = offset + 1;
            continue;
        }

        for (qsizetype at = 0; at + 3 <= numerals->size(); at += 3)
            triples.push_back({(*numerals)[at].digitValue(), (*numerals)[at + 1].digitValue(),
                               (*numerals)[at + 2].digitValue(), line.number()});
        alone += numerals->size() == 3 ? 1U : 0U;
        taken = numerals->isEmpty() ? taken : offset + 1;
    }
    const bool isListed = (alone >= 9 && 2 * alone > taken) || lines.isLayoutRequested(u"triples");
    if (triples.size() < (isListed ? 1 : fewestCluesOfAPuzzle))
        return {};
    Record record = recordOfTriples(triples);
    record.listsCells = numeralsOfFacts(start).has_value();
    record.error = stray ? stray : record.error;
    if (!lines.isLayoutRequested(u"triples") && !areMeantAsClues(record, start, isListed))
        return {};
    return Reading::of(taken, LineRole::Puzzle, record);
}

} // namespace lowbit
