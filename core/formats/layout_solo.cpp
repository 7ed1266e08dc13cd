// Reads a "game ID" of Solo, the Sudoku in Simon Tatham's Portable Puzzle Collection:
//
//     2x3:c5_1c2d...       Boxes are 2 rows high and 3 columns wide.
//     3x3x:c6a1_8h...      An "x" adds the diagonals, and a "k" the cages of a killer Sudoku.
//     9j:c5c7_1...,ag_b... A jigsaw of 9 by 9. Its walls follow the comma.
//
// In the cells, a number is a clue, the letters "a" to "z" are 1 to 26 blanks, and "_" separates
// two numbers.

#include "core/formats/one_line.h"
#include "core/formats/other_boards.h"
#include "core/formats/regions.h"

#include <algorithm>
#include <numeric>

namespace lowbit {
namespace {

/// The ID may be the end of a web address.
QRegularExpressionMatch soloIdIn(const QString& line) {
    static const QRegularExpression id(
        R"(^\s*(?:\S+#)?(?<height>\d\d?)(?:x(?<width>\d\d?)|(?=j))(?<flags>[jxk]*)(?:[rmad][a-z\d]*)?)"
        R"((?::|%3A)(?<cells>\d*[a-z_][a-z\d_]*)(?:(?:,|%2C)(?<walls>[a-z_]+))?(?:,\S*)?\s*$)");
    return id.match(line);
}

std::vector<int> soloCellsIn(QStringView text) {
    std::vector<int> values;
    for (qsizetype at = 0; at < text.size(); ++at) {
        const bool continuesNumber = at > 0 && text[at - 1].isDigit();
        if (text[at].isLetter())
            values.insert(values.end(), std::size_t{text[at].unicode()} - u'a' + 1, 0);
        else if (text[at].isDigit() && continuesNumber)
            values.back() = std::min(10 * values.back() + text[at].digitValue(), 999);
        else if (text[at].isDigit())
            values.push_back(text[at].digitValue());
    }
    return values;
}

/// The text goes through the gaps between neighbouring cells: first those within each row, and then
/// those within each column. Each character says how many open gaps come before the next wall, from
/// "_" for 0 to "y" for 25. A "z" is 25 open gaps without a wall. One more wall ends the text.
std::optional<Board> jigsawWithWalls(QStringView text, int size) {
    std::vector<bool> isWall;
    for (const QChar character : text) {
        const int open = character == u'_' ? 0 : std::min(character.unicode() - u'a' + 1, 25);
        isWall.insert(isWall.end(), static_cast<std::size_t>(open), false);
        if (character != u'z')
            isWall.push_back(true);
    }
    const auto side = static_cast<std::size_t>(size);
    const std::size_t gaps = side * (side - 1);
    if (isWall.size() != 2 * gaps + 1)
        return std::nullopt;
    // Each cell starts as a region of its own. Each open gap joins two regions.
    std::vector<int> names(side * side);
    std::iota(names.begin(), names.end(), 0);
    for (std::size_t gap = 0; gap < 2 * gaps; ++gap) {
        const std::size_t line = gap % gaps / (side - 1);
        const std::size_t place = gap % (side - 1);
        const std::size_t cell = gap < gaps ? line * side + place : place * side + line;
        const auto [kept, joined] =
            std::minmax({names[cell], names[cell + (gap < gaps ? 1 : side)]});
        if (!isWall[gap])
            std::ranges::replace(names, joined, kept);
    }
    std::vector<int> firstCells;
    Board::Regions regions;
    for (const int name : names) {
        if (std::ranges::count(firstCells, name) == 0)
            firstCells.push_back(name);
        regions.push_back(
            static_cast<std::uint8_t>(std::ranges::find(firstCells, name) - firstCells.begin()));
    }
    return Board::jigsaw(regions);
}

std::variant<Board, ReadError> soloBoardOf(const QRegularExpressionMatch& id, LineNumber line) {
    using enum ReadError::Cause;
    const QString flags = id.captured("flags");
    const int height = id.captured("height").toInt();
    const int width = std::max(id.captured("width").toInt(), 1);
    const int size = height * width;
    const bool hasWalls = flags.contains(u'j') || width == 1;
    if (flags.contains(u'k'))
        return ReadError{NotClassic, line, 0, "killer"};
    if (!Board::of(size) && !(hasWalls && Board::of(size, Rules::Jigsaw)))
        return ReadError{OtherSize, line, size};
    const std::optional<Board> board =
        hasWalls ? jigsawWithWalls(id.capturedView(u"walls"), size) : boardWithBoxes(height, width);
    if (!board)
        return ReadError{BadBoard, line};
    if (!flags.contains(u'x'))
        return *board;
    if (board->rules() == Rules::Jigsaw)
        return ReadError{NotClassic, line, 0, "diagonal jigsaw"};
    return Board::of(size, Rules::Diagonal).value_or(*board);
}

Record soloRecordOf(const QRegularExpressionMatch& id, LineNumber line) {
    const std::variant<Board, ReadError> described = soloBoardOf(id, line);
    if (const auto* error = std::get_if<ReadError>(&described))
        return Record::unreadable(*error);
    const auto& board = std::get<Board>(described);
    const std::vector<int> values = soloCellsIn(id.capturedView(u"cells"));
    if (values.size() != board.cellCount())
        return Record::unreadable(
            {ReadError::Cause::CellsInLine, line, std::ssize(values), {}, {}, board.size()});
    if (const int largest = std::ranges::max(values); largest > board.size())
        return Record::unreadable({ReadError::Cause::NotACell, line, 0, QString::number(largest)});
    return {.puzzle = {{Grid(board, Grid::Values(values.begin(), values.end()))}},
            .lines = {line, line},
            .statesRules = true};
}

} // namespace

Reading readSolo(Lines& lines) {
    const TextLine& line = lines.first();
    if (line.plain().size() > longestRow ||
        !(line.plain().contains(u':') || line.plain().contains(u'%')))
        return {};
    const QRegularExpressionMatch id = soloIdIn(line.plain());
    if (!id.hasMatch())
        return {};
    Record record = soloRecordOf(id, line.number());
    // The line may also be a name such as "9x9", and 81 cells with "x" or "_" for a blank.
    if (record.error && puzzleString(line.trimmed()).size() == classic::cellCount)
        return {};
    Reading reading = Reading::of(1, LineRole::Puzzle, std::move(record));
    reading.isCertain = true;
    return reading;
}

std::optional<QByteArray> soloIdWith(const QByteArray& line, const Grid& clues) {
    QString text = QString::fromUtf8(line);
    const QRegularExpressionMatch id = soloIdIn(text);
    if (!id.hasMatch() || soloRecordOf(id, 1).error)
        return std::nullopt;
    QString cells;
    for (const std::uint8_t value : clues.values()) {
        const QChar last = cells.isEmpty() ? QChar() : cells.back();
        if (value != 0)
            cells += (last.isDigit() ? "_" : "") + QString::number(value);
        else if (last.isLetter() && last != u'z')
            cells.back() = QChar(last.unicode() + 1);
        else
            cells += u'a';
    }
    return text.replace(id.capturedStart("cells"), id.capturedLength("cells"), cells).toUtf8();
}

} // namespace lowbit
