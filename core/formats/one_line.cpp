#include "core/formats/one_line.h"

#include "core/formats/raw_grid.h"
#include "core/formats/regions.h"
#include "core/formats/token.h"
#include "core/formats/variants.h"

#include <QList>
#include <QRegularExpression>

#include <algorithm>

namespace lowbit {
namespace {

using Cause = ReadError::Cause;

/// A word that is longer than this and contains a digit is reported as a puzzle in an unknown
/// encoding. The limit is above 64, so that a SHA-256 hash is not reported.
constexpr qsizetype longestWord = 70;
constexpr qsizetype candidateStringSize = 729; ///< A Sukaku has nine characters for each cell.

constexpr bool isCellCharacter(QChar character) {
    return isDigit1To9(character) || isBlank(character) || character == u'+';
}

/// Calls `visit` with each "string" in the line. In this file, a string is a longest possible
/// sequence of letters, digits, "+" and characters that stand for a blank, such as ".".
template <typename Visit>
void forEachString(QStringView line, Visit visit) {
    // A table is faster than these tests, and nearly all text is ASCII.
    static constexpr auto asciiInString = [] {
        std::array<bool, 128> table{};
        for (std::size_t place = 0; place < table.size(); ++place) {
            const auto code = static_cast<char16_t>(place);
            table[place] = isCellCharacter(code) || QChar::isLetterOrNumber(code);
        }
        return table;
    }();
    const auto isInString = [](QChar one) {
        return one.unicode() < asciiInString.size() ? asciiInString[one.unicode()]
                                                    : one.isLetterOrNumber();
    };
    for (qsizetype start = 0; start < line.size();) {
        qsizetype end = start;
        while (end < line.size() && isInString(line[end]))
            ++end;
        if (end > start)
            visit(line.sliced(start, end - start));
        start = end + 1;
    }
}

/// Whether the string looks like a puzzle, perhaps with typing errors, and not like an id or a
/// border. A string with a digit must be long, and at least 90% of its characters must be cells. A
/// string without a digit must be about 81 dots.
bool isMeantAsPuzzle(QStringView string) {
    if (string.size() < 20)
        return false;
    if (bareLine(string))
        return true;
    if (std::ranges::none_of(string, [](QChar character) { return character.isDigit(); }))
        return string.count(u'.') == string.size() && std::abs(string.size() - 81) <= 3;
    const bool longEnough = string.size() >= 50 || string.contains(u"..");
    return longEnough && 10 * std::ranges::count_if(string, isCellCharacter) >= 9 * string.size();
}

Record candidateString(QStringView string, LineNumber number) {
    RawGrid raw;
    for (qsizetype at = 0; at < string.size(); ++at) {
        if (isBlank(string[at]))
            continue;
        if (string[at].digitValue() != at % 9 + 1)
            return Record::unreadable({Cause::CellsInLine, number, string.size()});
        raw.cells[Cell(static_cast<std::size_t>(at / 9))].insert(Digit(string[at].digitValue()));
    }
    return {.puzzle = {raw.sukaku()}, .layout = Layout::Sukaku, .lines = {number, number}};
}

/// Whether the string is nine rows joined by a character such as "-". That character could also
/// mean a blank, so it must appear nowhere else in the string.
bool hasRowJoiner(QStringView string) {
    if ((string.size() != 89 && string.size() != 90) || !isBlank(string[9]) || string[9] == u'0')
        return false;
    for (qsizetype at = 0; at < string.size(); ++at)
        if ((string[at] == string[9]) != (at % 10 == 9))
            return false;
    return true;
}

Record recordOf(QStringView string, LineNumber number) {
    if (const auto clues = bareLine(string))
        return {.puzzle = {{*clues}}, .lines = {number, number}};
    if (const auto* stray = std::ranges::find_if_not(string, isCellCharacter);
        stray != string.end())
        return Record::unreadable({Cause::NotACell, number, 0, *stray, string.left(81).toString()});
    if (hasRowJoiner(string))
        return recordOf(string.toString().remove(string[9]), number);
    if (string.size() == candidateStringSize)
        return candidateString(string, number);
    if (const qsizetype cells = string.size() - string.count(u'+'); cells != 81)
        return Record::unreadable(
            {Cause::CellsInLine, number, cells, {}, string.left(81).toString()});

    Record record{.lines = {number, number}};
    Position& position = record.puzzle.position;
    const QChar* character = string.begin();
    for (const Cell cell : classic::allCells) {
        Grid& grid = *character == u'+' ? position.entries : position.clues;
        while (*character == u'+')
            ++character;
        if (isDigit1To9(*character))
            grid.set(cell, Digit(character->digitValue()));
        ++character;
    }
    return record;
}

/// Removes from the position the candidates that are listed after the cells. The Sudoku program
/// HoDoKu lists each removed ("struck") candidate as digit, row and column. For example, "214 436"
/// removes 2 from r1c4 and 4 from r3c6.
void strikeListed(Position& position, QStringView afterCells) {
    const QList<QStringView> fields = afterCells.split(u':');
    for (const QStringView item : fields.value(1).tokenize(u' '))
        if (item.size() == 3 && std::ranges::all_of(item, isDigit1To9))
            position.strike(Cell(item[1].digitValue() - 1, item[2].digitValue() - 1),
                            Digit(item[0].digitValue()));
}

/// Whether a list of removed candidates, such as ":214 436", follows the cells. A list with only
/// one item could be an unrelated number, so it counts only if its digit is a candidate of its
/// cell.
bool listsStrikes(QStringView afterCells, const Position& position) {
    static const QRegularExpression list(R"(^:[1-9]{3}( +[1-9]{3})*([ :]*$| +\p{L}))");
    if (!afterCells.startsWith(u':') || !afterCells.toString().contains(list))
        return false;
    const QList<QStringView> items = afterCells.split(u':')[1].split(u' ', Qt::SkipEmptyParts);
    return (items.size() > 1 && items[1].front().isDigit()) ||
           position.digits()
               .candidates(Cell(items[0][1].digitValue() - 1, items[0][2].digitValue() - 1))
               .contains(Digit(items[0][0].digitValue()));
}

/// Does what Grid::extends() does for two classic grids, but without branches, which is faster.
bool hasCluesOf(const Grid& solution, const Grid& puzzle) {
    const classic::Grid::Bytes digits =
        classic::Grid::from(solution).value_or(classic::Grid()).bytes();
    const classic::Grid::Bytes clues =
        classic::Grid::from(puzzle).value_or(classic::Grid()).bytes();
    unsigned differs = 0;
    for (std::size_t index = 0; index < classic::cellCount; ++index)
        differs |= unsigned{clues[index] != 0} & unsigned{clues[index] != digits[index]};
    return differs == 0;
}

/// Checks a line in which no puzzle was found for signs of a damaged puzzle: a null character, 81
/// digits that a spreadsheet rounded to a number such as "5.3E+80", or a very long word with digits
/// (`hasCode`). Returns the cause of the error, or nothing if there is no such sign.
std::optional<Cause> damageIn(QStringView line, bool hasCode) {
    static const QRegularExpression hugeNumber(R"(\d[.,]?\d*E\+[678]\d\b)",
                                               QRegularExpression::CaseInsensitiveOption);
    if (line.contains(QChar::Null))
        return Cause::NotText;
    if (line.contains(u'+') && line.toString().contains(hugeNumber))
        return Cause::RoundedNumber;
    return hasCode ? std::optional(Cause::UnknownCode) : std::nullopt;
}

} // namespace

QString titleFrom(QString rest) {
    static const QRegularExpression noteOfRules(
        "# rules: (diagonal|windoku)"); // See Board::rulesSuffix().
    if (rest.contains(u'#'))
        rest.remove(noteOfRules);
    for (QChar& character : rest)
        if (QStringView(u",;:|\"'`#[]{}").contains(character))
            character = u' ';
    return std::move(rest).simplified();
}

std::optional<classic::Grid> bareLine(QStringView line) {
    if (line.size() != classic::cellCount)
        return std::nullopt;
    // This loop has no branches, so that the compiler can turn it into vector instructions.
    const char16_t* characters = line.utf16();
    classic::Grid::Bytes bytes;
    std::uint16_t strays = 0;
    for (std::size_t index = 0; index < classic::cellCount; ++index) {
        const auto value =
            static_cast<std::uint16_t>(characters[index] == u'.' ? 0 : characters[index] - u'0');
        strays |= static_cast<std::uint16_t>(value > 9);
        bytes[index] = static_cast<std::uint8_t>(value);
    }
    return strays == 0 ? std::optional(classic::Grid(bytes)) : std::nullopt;
}

std::optional<Grid> gnomeCode(QStringView line) {
    // After the '#', each character stores two numbers from 0 to 8, `low` and `high`. The
    // character's code is `'!' + low + 9 * high`. The first five characters say how many clues are
    // 1s, how many are 2s, and so on. Each later character gives one clue's row (`low`) and column
    // (`high`), first for all the 1s, then for all the 2s, and so on.
    const auto isCode = [](QChar one) { return one >= u'!' && one < QChar(u'!' + 81); };
    if (line.size() < 6 + fewestCluesOfAPuzzle || line[0] != u'#' ||
        !std::ranges::all_of(line, isCode))
        return std::nullopt;
    const auto valueAt = [line](qsizetype at) { return line[at].unicode() - u'!'; };
    Grid clues;
    qsizetype next = 6;
    for (const Digit digit : classic::allDigits) {
        const int counts = valueAt(1 + (digit.value() - 1) / 2);
        for (int left = digit.value() % 2 == 1 ? counts % 9 : counts / 9; left > 0; --left, ++next)
            if (next < line.size())
                clues.set(Cell(valueAt(next) % 9, valueAt(next) / 9), digit);
    }
    const bool isWhole = next == line.size() && clues.filled().size() == next - 6;
    return isWhole && clues.clashes().empty() ? std::optional(clues) : std::nullopt;
}

QString withRowsJoined(QStringView line) {
    static const QRegularExpression rows(
        R"((?<![\d.])[\d.]{9}((?:[\s/|]|\\[rn])+[\d.]{9}){8}(?![\d.]))");
    static const QRegularExpression between(R"([^\d.])");
    QString text;
    qsizetype copied = 0;
    for (const QRegularExpressionMatch& match : rows.globalMatch(line.toString())) {
        text.append(line.sliced(copied, match.capturedStart() - copied))
            .append(' ' + match.captured().remove(between) + ' ');
        copied = match.capturedEnd();
    }
    return text.append(line.sliced(copied));
}

QStringView puzzleString(QStringView line) {
    QStringView found;
    if (line.size() >= 20)
        forEachString(line, [&](QStringView string) {
            if (found.isEmpty() && isMeantAsPuzzle(string))
                found = string;
        });
    return found;
}

std::vector<Record> oneLinePuzzles(QStringView line, LineNumber number) {
    if (const std::optional<Grid> clues = gnomeCode(line))
        return {{.puzzle = {{*clues}}, .lines = {number, number}}};
    std::vector<Record> records;
    QString rest;
    const QChar* restFrom = line.begin();
    bool hasCode = false;
    bool hasRegions = false;
    forEachString(line, [&](QStringView string) {
        hasRegions |= !records.empty() && isRegionMap(string);
        if (!isMeantAsPuzzle(string)) {
            hasCode |= string.size() > longestWord &&
                       std::ranges::any_of(string, [](QChar c) { return c.isDigit(); });
            return;
        }
        rest += QStringView(restFrom, string.begin());
        restFrom = string.end();

        Record record = recordOf(string, number);
        const Grid& clues = record.puzzle.position.clues;
        if (!records.empty() && !record.error) {
            // If a line has a puzzle and its solution, in either order, keep only the puzzle.
            const Grid& before = records.back().puzzle.position.clues;
            record.isBesidePuzzle = isFull(clues) && !isFull(before);
            if (record.isBesidePuzzle && hasCluesOf(clues, before))
                return;
            if (isFull(before) && !isFull(clues) && hasCluesOf(before, clues))
                records.pop_back();
        }
        records.push_back(std::move(record));
    });

    // readSizedLine() reads a whole jigsaw. So the cells are damaged, or the line is inside a table
    // or XML.
    if (hasRegions)
        return {Record::unreadable(
            records.front().error.value_or(ReadError{Cause::NotClassic, number, 0, jigsaw}))};
    if (const auto cause = records.empty() ? damageIn(line, hasCode) : std::nullopt)
        records.push_back(Record::unreadable({*cause, number}));
    if (std::ranges::count(records, false, &Record::isBesidePuzzle) != 1 || records.front().error)
        return records;
    const QStringView after(restFrom, line.end());
    if (line.startsWith(u':') || listsStrikes(after, records.front().puzzle.position))
        strikeListed(records.front().puzzle.position, after);
    else if (!rest.contains(u"://"))
        records.front().puzzle.title = titleFrom(rest.append(after));
    return records;
}

} // namespace lowbit
