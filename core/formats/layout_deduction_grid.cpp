// Reads a grid of candidates in which symbols point out the cells of a deduction, as in `*36`,
// `146*`, `B24` or `1-47`. The program HoDoKu and Sudoku forums write such grids. This file calls
// the symbols "marks"; they are not pencil marks. The symbols are ignored, so `1-47` is read as the
// candidates 1, 4 and 7.

#include "core/formats/layouts.h"

#include <QRegularExpression>

#include <algorithm>

namespace lowbit {
namespace {

/// Returns the candidates of the line's nine cells, or nothing if the line is not such a row. Sets
/// `isMarked` to true if any cell has a symbol such as `*`.
std::optional<std::array<DigitSet, 9>> markedRowIn(QStringView text, bool& isMarked) {
    static const QRegularExpression cell(
        R"(^([*#@%^(\[a-tv-zA-TV-Z]{0,2})((?:-?[1-9])+)([*#@%^)\]a-zA-Z]{0,2})$)");
    const QStringList words = text.toString().replace(u'|', u' ').simplified().split(u' ');
    if (words.size() != 9)
        return std::nullopt;
    std::array<DigitSet, 9> row;
    for (std::size_t column = 0; const QString& word : words) {
        if (!word.contains(cell))
            return std::nullopt;
        for (const QChar character : word) {
            if (isDigit1To9(character))
                row[column].insert(Digit(character.digitValue()));
            isMarked |= !isDigit1To9(character);
        }
        ++column;
    }
    return row;
}

bool hasMarksAhead(Lines& lines) {
    const auto isMark = [](QChar one, QChar next) {
        const auto isStray = [](QChar character) {
            return !isDigit1To9(character) && character != u' ' && character != u'|';
        };
        return (isStray(one) && isDigit1To9(next)) || (isDigit1To9(one) && isStray(next));
    };
    for (std::size_t offset = 0; offset < 13 && lines.peek(offset) != nullptr; ++offset)
        if (const QString& text = lines.peek(offset)->plain();
            std::ranges::adjacent_find(text, isMark) != text.end())
            return true;
    return false;
}

} // namespace

Reading readDeductionGrid(Lines& lines) {
    const QStringView start = lines.first().trimmed();
    if (start.size() < 17 || start.size() > 200 || start.contains(u'.') || start.contains(u'0') ||
        !hasMarksAhead(lines))
        return {};
    Reading reading;
    RawGrid raw{.layout = Layout::Marks, .framed = start.startsWith(u'|')};
    bool isMarked = false;
    for (std::size_t row = 0; row < 9;) {
        const TextLine* line = lines.peek(reading.roles.size());
        if (line != nullptr && reading.applies() && !line->hasLetterOrDigit() &&
            reading.roles.size() < 20) {
            reading.take(1, LineRole::Border);
            continue;
        }
        const auto cells = line != nullptr ? markedRowIn(line->trimmed(), isMarked) : std::nullopt;
        if (!cells)
            return {};
        const auto isOwnNumber = [column = 0](DigitSet digits) mutable {
            return digits == DigitSet{Digit(++column)};
        };
        if (reading.roles.empty() && std::ranges::all_of(*cells, isOwnNumber)) {
            reading.take(1, LineRole::Labels);
            isMarked = false;
            continue;
        }
        std::ranges::copy(*cells, raw.cells.items.begin() + 9 * row);
        raw.rows[row++] = line->number();
        reading.take(1, LineRole::Row);
    }
    const TextLine* tenth = lines.peek(reading.roles.size());
    if (bool ignored = false; tenth != nullptr && markedRowIn(tenth->trimmed(), ignored))
        return {};
    if (!isMarked || std::ranges::count_if(raw.cells.items, &DigitSet::hasSeveral) < 4)
        return {};
    raw.lines = {raw.rows.front(), raw.rows.back()};
    raw.severalDigitsError = {ReadError::Cause::NotACell, raw.lines.first};
    reading.results.emplace_back(raw);
    reading.isCertain = true;
    return reading;
}

} // namespace lowbit
