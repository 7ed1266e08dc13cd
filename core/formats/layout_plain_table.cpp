// Reads the most common tables: nine rows of nine fields, with at most one character in each field.
//
//     5,3,,,7,,,,        | 5 | 3 |   |   | 7 | ...        [[5, 3, 0, 0, 7, 0, 0, 0, 0],
//
// readSheet(), readTable() and readArray() can read these tables too, but they also look for
// labels, quotes, margins, program code and other sizes. This code does not, so it reads a large
// file many times faster. If anything is unusual, it leaves the lines to those functions.

#include "core/formats/layouts.h"

#include <algorithm>

namespace lowbit {
namespace {

/// The punctuation of a table, as its first row shows it.
struct TableStyle {
    Layout layout = Layout::Csv;
    char16_t separator = u',';

    static std::optional<TableStyle> of(QStringView firstRow) {
        if (firstRow.startsWith(u'|'))
            return TableStyle{Layout::Markdown, u'|'};
        if (firstRow.startsWith(u"[[") || firstRow.startsWith(u"{{"))
            return TableStyle{Layout::Array};
        for (const QChar character : firstRow.left(2))
            if (character == u',' || character == u';')
                return TableStyle{Layout::Csv, character.unicode()};
        return std::nullopt;
    }

    /// Returns the row without the bars or brackets around its fields. Returns an empty text if the
    /// row does not have them.
    QStringView fieldsOf(QStringView text, std::size_t row) const {
        if (layout == Layout::Csv)
            return text;
        if (layout == Layout::Markdown)
            return text.size() > 2 && text.front() == u'|' && text.back() == u'|'
                       ? text.sliced(1).chopped(1)
                       : QStringView();
        while (text.startsWith(u' '))
            text = text.sliced(1);
        if (text.endsWith(u','))
            text.chop(1);
        const qsizetype before = row == 0 ? 2 : 1;
        const qsizetype after = row == 8 ? 2 : 1;
        const bool hasBrackets =
            text.size() > before + after &&
            std::ranges::all_of(text.first(before),
                                [](QChar one) { return one == u'[' || one == u'{'; }) &&
            std::ranges::all_of(text.last(after),
                                [](QChar one) { return one == u']' || one == u'}'; });
        return hasBrackets ? text.sliced(before).chopped(after) : QStringView();
    }
};

/// Reads nine fields into `cells`. Returns false if the text is anything else.
bool readFields(QStringView text, const TableStyle& style, std::span<DigitSet, 9> cells) {
    constexpr qsizetype longest = 40;
    if (text.size() > longest)
        return false;
    // This loop has no `if`. The processor could not predict which fields are empty.
    std::array<std::uint16_t, longest + 1> masks{};
    std::array<std::uint8_t, longest + 1> widths{};
    std::size_t field = 0;
    bool isPlain = true;
    for (const QChar character : text) {
        const unsigned digit = character.unicode() - unsigned{u'0'};
        const bool isDigit = digit <= 9;
        const bool isSeparator = character.unicode() == style.separator;
        masks[field] |= static_cast<std::uint16_t>(unsigned{isDigit} << (digit & 0xFU) >> 1);
        widths[field] += std::uint8_t{isDigit};
        isPlain &= isDigit || isSeparator || character == u' ';
        field += isSeparator ? 1 : 0;
    }
    const std::uint8_t leastWidth = style.layout == Layout::Array ? 1 : 0;
    for (std::size_t column = 0; column < cells.size(); ++column) {
        cells[column] = DigitSet::fromMask(masks[column]);
        isPlain &= widths[column] >= leastWidth && widths[column] <= 1;
    }
    return isPlain && field == 8;
}

/// Whether the line is the rule below the first row of a Markdown table.
bool isRule(const TextLine* line) {
    return line != nullptr && line->original().startsWith(u"|-") &&
           std::ranges::all_of(line->original(),
                               [](QChar one) { return one == u'-' || one == u'|'; });
}

/// Whether the cells are surely a whole classic puzzle. A nearly full first row may be column
/// labels. A smaller board with empty margins has no 9.
bool isSurelyPuzzle(const RawGrid& raw) {
    const std::span cells(raw.cells.items);
    return std::ranges::count(cells.first(9), DigitSet{}) > 1 &&
           std::ranges::count(cells, DigitSet{}) <= std::ssize(cells) - fewestCluesOfAPuzzle &&
           std::ranges::count(cells, DigitSet{Digit(9)}) > 0 && !mayBeSukaku(raw);
}

} // namespace

Reading readPlainTable(Lines& lines) {
    const std::optional<TableStyle> style = TableStyle::of(lines.first().original());
    if (!style || lines.wantsSpans())
        return {};
    RawGrid raw{.layout = style->layout};
    std::size_t taken = 0;
    for (std::size_t row = 0; row < 9; ++row) {
        taken +=
            row == 1 && raw.layout == Layout::Markdown && isRule(lines.ifArrived(taken)) ? 1U : 0U;
        const TextLine* line = lines.ifArrived(taken++);
        if (line == nullptr || !readFields(style->fieldsOf(line->original(), row), *style,
                                           std::span(raw.cells.items).subspan(9 * row).first<9>()))
            return {};
        raw.rows[row] = line->number();
    }
    const TextLine* next = lines.ifArrived(taken);
    const bool hasEnded =
        next != nullptr && (next->original().isEmpty() || raw.layout == Layout::Array);
    if (!hasEnded || !isSurelyPuzzle(raw))
        return {};
    raw.lines = {raw.rows.front(), raw.rows.back()};
    Reading reading = Reading::of(taken, LineRole::Row, std::move(raw));
    if (taken > 9)
        reading.roles[1] = LineRole::Border;
    reading.isCertain = reading.holdsOnlyCells = true;
    return reading;
}

} // namespace lowbit
