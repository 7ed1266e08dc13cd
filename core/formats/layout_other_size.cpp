// Recognises puzzles of other sizes, from 4 by 4 to 25 by 25, in rows or on one line. Lowbit cannot
// load such puzzles. It recognises them so that the error message can name their size.

#include "core/formats/code_scanner.h"
#include "core/formats/layouts.h"

#include <QRegularExpression>

#include <algorithm>

namespace lowbit {
namespace {

/// The largest size comes first, because a row of 16 cells could also be a whole puzzle of 4 by 4.
constexpr std::array<qsizetype, 6> otherSizes{25, 16, 12, 8, 6, 4};

/// Returns a symbol for each cell of the line. A blank is an empty string.
QStringList symbolsIn(QStringView text) {
    constexpr qsizetype longest = 3000;
    static const QRegularExpression around(R"(^.*=|[()\[\]{}"']|-+\+[-+]*)");
    QString cells = text.left(longest).toString().remove(around);
    const bool isCode = cells.size() != text.size();
    cells.replace(u';', u',').replace(u'\t', u',');
    // An empty field, as in "1,,2", counts as a blank only in a spreadsheet. A line of program code
    // is split again below, and its empty fields are then skipped.
    QStringList symbols = cells.split(u',');
    const bool endsInComma = symbols.last().isEmpty() && symbols.size() != 9 &&
                             std::ranges::count(otherSizes, symbols.size() - 1) == 1;
    if (endsInComma)
        symbols.removeLast();
    if (isCode || symbols.size() < 4) {
        cells = cells.replace(u',', u' ').replace(u'|', u' ').simplified();
        symbols = cells.split(u' ', Qt::SkipEmptyParts);
    }
    const auto isLong = [](const QString& word) { return QStringView(word).trimmed().size() > 2; };
    if (symbols.size() < 4 || std::ranges::any_of(symbols, isLong)) {
        // Split the line into single characters only if it has as many characters as a row or a
        // whole board of one of the sizes. This saves time on most lines.
        const qsizetype length = cells.remove(u' ').size();
        const auto fits = [length](qsizetype size) {
            return length == size || length == size * size;
        };
        symbols = std::ranges::any_of(otherSizes, fits) ? cells.split(QString(), Qt::SkipEmptyParts)
                                                        : cells.split(u' ', Qt::SkipEmptyParts);
    }
    for (QString& symbol : symbols) {
        symbol = symbol.trimmed();
        if (std::ranges::all_of(symbol,
                                [](QChar one) { return QStringView(u"0._*?-").contains(one); }))
            symbol.clear();
    }
    return symbols;
}

/// Whether each symbol is a blank, or a number or a letter that a board of this size uses.
bool fitBoard(const QStringList& symbols, qsizetype size) {
    return std::ranges::all_of(symbols, [size](const QString& symbol) {
        const int letter = symbol.size() == 1 ? symbol.front().toUpper().unicode() - u'A' : -1;
        return symbol.isEmpty() || (symbol.toInt() > 0 && symbol.toInt() <= size) ||
               (letter >= 0 && letter < size);
    });
}

/// Whether no symbol stands twice in a row of the board.
bool haveValidRows(const QStringList& symbols, qsizetype size) {
    for (qsizetype index = 0; index < symbols.size(); ++index)
        if (!symbols[index].isEmpty() &&
            symbols.indexOf(symbols[index], index - index % size) != index)
            return false;
    return true;
}

/// Whether a symbol outside the first row and the first column is a letter or a number above 9. A 9
/// by 9 puzzle in a spreadsheet can be as wide as a larger board, because of labels and empty
/// columns. But such a puzzle has no such symbol among its cells.
bool needsMoreThanNine(const QStringList& symbols, qsizetype size) {
    for (qsizetype index = size; index < symbols.size(); ++index)
        if (const QString& symbol = symbols[index];
            index % size != 0 && !symbol.isEmpty() &&
            (symbol.size() > 1 || !isDigit1To9(symbol.front())))
            return true;
    return false;
}

/// Reads lines of cells, and the borders among them, until they make a puzzle of this size.
Reading readSize(Lines& lines, qsizetype size, qsizetype cellsInLine) {
    constexpr std::size_t mostLines = 60;
    QStringList symbols;
    std::size_t taken = 0;
    for (; symbols.size() < size * size; ++taken) {
        const TextLine* line = lines.peek(taken);
        if (line == nullptr || taken == mostLines)
            return {};
        const QStringList row = symbolsIn(line->plain());
        const bool isRow = row.size() == cellsInLine;
        if (isRow)
            symbols += row;
        if (isRow ? !fitBoard(row, size) : !row.isEmpty() && line->hasLetterOrDigit())
            return {};
    }
    // A single line of the right length could be something else, such as an id. So it must also
    // have enough clues, and no symbol twice in a row of the board.
    const qsizetype clues = symbols.size() - symbols.count(QString());
    const bool isValidLine =
        clues >= size && haveValidRows(symbols, size) && (size > 4 || clues < 16);
    if ((cellsInLine == size ? clues == 0 : !isValidLine) ||
        (size > 9 && !needsMoreThanNine(symbols, size)))
        return {};
    Record record = Record::unreadable({ReadError::Cause::OtherSize, lines.first().number(), size});
    record.lines.last += static_cast<LineNumber>(taken) - 1;
    return Reading::of(taken, LineRole::Row, record);
}

} // namespace

Reading readOtherSize(Lines& lines) {
    qsizetype width = symbolsIn(lines.first().plain()).size();
    // In a program, the first line may hold only the opening bracket, so the second line gives the
    // width.
    if (width == 0 && std::ranges::any_of(lines.first().plain(), opensList) &&
        lines.peek(1) != nullptr)
        width = symbolsIn(lines.peek(1)->plain()).size();
    for (const qsizetype size : otherSizes)
        if (width == size || width == size * size)
            if (Reading reading = readSize(lines, size, width); reading.applies())
                return reading;
    return {};
}

} // namespace lowbit
