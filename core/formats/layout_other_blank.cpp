// Reads a line or nine rows in which the same letter, or `$`, stands for every blank. A puzzle on
// one line may also use `#`.

#include "core/formats/layouts.h"
#include "core/formats/one_line.h"

#include <QRegularExpression>

#include <algorithm>

namespace lowbit {
namespace {

bool mayBeBlank(QChar character) {
    return (character.isLetter() && !isBlank(character)) || character == u'$';
}

/// Returns the letter or `$` that a row of nine cells uses as its blank, or a null character if the
/// row is full. Returns nothing for any other line.
std::optional<QChar> blankOfRow(QStringView text) {
    std::optional<QChar> blank;
    int cells = 0;
    for (const QChar character : text) {
        if (mayBeBlank(character) && blank.value_or(character) == character)
            blank = character;
        else if (!isDigit1To9(character) && !separatesWords(character))
            return std::nullopt;
        cells += separatesWords(character) ? 0 : 1;
    }
    return cells == 9 ? std::optional(blank.value_or(QChar())) : std::nullopt;
}

Reading readRowsWith(QChar blank, Lines& lines) {
    constexpr std::size_t mostLines = 900;
    std::size_t rows = 0;
    std::deque<TextLine> respelled;
    for (const TextLine* line = nullptr;
         respelled.size() < mostLines && (line = lines.peek(respelled.size()));) {
        const std::optional<QChar> own = blankOfRow(line->trimmed());
        const bool isOurs = own == blank || own == QChar();
        rows += isOurs ? 1 : 0;
        if (!isOurs && rows >= 9 && !line->hasLetterOrDigit())
            break;
        if (!isOurs && line->row() && line->hasLetterOrDigit())
            return {};
        if (!isOurs && line->hasLetterOrDigit())
            break;
        respelled.emplace_back(QString(line->plain()).replace(blank, u'.'), line->number());
    }
    Lines ordinary(std::move(respelled));
    Reading reading = ordinary.first().row() ? readRows(ordinary) : Reading{};
    const bool hasSeveral =
        !reading.results.empty() &&
        std::ranges::count_if(std::get<RawGrid>(reading.results.front()).cells.items,
                              &DigitSet::empty) > 1;
    // A letter that appears only once is a typing error, and not a blank.
    return hasSeveral ? reading : Reading{};
}

} // namespace

Reading readOtherBlank(Lines& lines) {
    const TextLine& line = lines.first();
    if (const QStringView text = line.trimmed(); text.size() >= 81 && text.size() < 1000) {
        static const QRegularExpression string(
            R"((?<![\w$#.])(?=[1-9]*([a-zA-Z$#])[1-9]*\1)(?=\1*[1-9])(?:[1-9]|\1){81}(?![\w$#.]))");
        QString dotted = line.plain();
        for (const QRegularExpressionMatch& match : string.globalMatch(line.plain()))
            if (!isBlank(match.captured(1).front()))
                dotted.replace(match.capturedStart(), 81,
                               match.captured().replace(match.captured(1), "."));
        Reading reading;
        if (dotted != line.plain())
            std::ranges::move(oneLinePuzzles(dotted, line.number()),
                              std::back_inserter(reading.results));
        return reading.take(reading.results.empty() ? 0 : 1, LineRole::Puzzle);
    }
    for (std::size_t row = 0; row < 3 && lines.peek(row) != nullptr; ++row)
        if (const std::optional<QChar> blank = blankOfRow(lines.peek(row)->trimmed());
            blank != QChar())
            return blank ? readRowsWith(*blank, lines) : Reading{};
    return {};
}

} // namespace lowbit
