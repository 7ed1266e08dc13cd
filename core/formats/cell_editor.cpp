#include "core/formats/cell_editor.h"

#include "core/formats/lines.h"
#include "core/formats/one_line.h"
#include "core/formats/written_cells.h"

#include <algorithm>

namespace lowbit {
namespace {

/// A line of the file that holds one or more rows of a grid. The line is edited as bytes, and is
/// not converted to a QString and back, so bytes that are not valid UTF-8 stay as they are.
struct GridLine {
    LineNumber number = 0;
    QByteArray bytes;
    std::map<Cell, TextSpan> cells{}; ///< Where each cell's text lies in `bytes`.

    QString textAt(TextSpan span) const {
        return QString::fromUtf8(bytes.sliced(span.start, span.size));
    }
    qsizetype spacesAfter(TextSpan span) const {
        const auto* end = bytes.begin() + span.end();
        return std::find_if(end, bytes.end(), [](char byte) { return byte != ' '; }) - end;
    }
};

bool spells(QStringView text, const Part& grid, Cell cell) {
    if (grid.board.size() != 9)
        return WrittenCell::of(text).digitsOn(grid.board) == grid.cells[cell];
    const Token token = tokenOf(text);
    return token.isCell() && token.digits == grid.cells[cell] &&
           (token.kind == Token::Kind::Entry) == grid.entered.contains(cell);
}

/// Fills in `line.cells`. `grid.spans` says where the reader found each cell. Returns false if the
/// text at such a place does not match the cell in `grid`.
bool locateCells(GridLine& line, const Part& grid) {
    const TracedText plain = plainLineOf(line.bytes);
    for (const Cell cell : grid.board.cells()) {
        const TextSpan span = grid.spans[grid.board.positionOf(cell)];
        if (grid.rows[static_cast<std::size_t>(cell.row())] != line.number || span.start < 0)
            continue;
        if (span.end() > plain.text().size() ||
            !spells(plain.text().sliced(span.start, span.size), grid, cell))
            return false;
        const TextSpan bytes = line.cells[cell] = plain.sourceOf(span);
        // A word processor may have joined three blanks, "...", into the one character "…". Write
        // three dots again, so that each cell has its own byte.
        if (line.textAt(bytes) == u"…") {
            line.bytes.replace(bytes.start, bytes.size, "...");
            return locateCells(line, grid);
        }
    }
    return true;
}

/// Returns the text that the grid uses for a blank. If the grid has no blank, returns "0" for a
/// grid with commas or candidates, and "." for any other grid.
QString blankOf(const std::vector<GridLine>& lines, const Part& grid) {
    for (const GridLine& line : lines)
        for (const auto& [cell, span] : line.cells)
            if (grid.cells[cell].empty())
                return line.textAt(span);
    const bool hasCandidates = std::ranges::any_of(grid.cells.items(), &DigitSet::hasSeveral);
    const bool usesZero = lines.front().bytes.contains(',') || hasCandidates;
    return usesZero && grid.board.symbols() != Symbols::Hex ? "0" : ".";
}

/// Whether cells are padded with spaces to stand in columns.
bool isPadded(const GridLine& line) {
    return std::ranges::any_of(line.cells, [&](const auto& cell) {
        return cell.first != line.cells.rbegin()->first && line.spacesAfter(cell.second) > 1;
    });
}

/// Which side of a cell's text stays in place when the text gets longer or shorter.
enum class Alignment : std::uint8_t { None, Left, Right };

Alignment alignmentOf(const std::vector<GridLine>& lines, const Board& board) {
    if (std::ranges::none_of(lines, isPadded))
        return Alignment::None;
    const auto endOf = [](const auto& cell) { return cell.second.end(); };
    const bool endsAlike = std::ranges::all_of(lines, [&](const GridLine& line) {
        return std::ranges::equal(line.cells, lines.front().cells, {}, endOf, endOf);
    });
    return board.symbols() == Symbols::Numbers && endsAlike ? Alignment::Right : Alignment::Left;
}

/// Returns the digits in the grid's own symbols, with the same kind of numerals and letters.
QString spellingOf(DigitSet digits, const Board& board, const std::vector<GridLine>& lines) {
    static const QRegularExpression fullWidthDigit("[０-９]");
    QString text;
    if (board.size() <= 9) {
        const QChar zero =
            QString::fromUtf8(lines.front().bytes).contains(fullWidthDigit) ? u'０' : u'0';
        for (const Digit digit : digits)
            text += QChar(zero.unicode() + digit.value());
        return text;
    }
    for (const Digit digit : digits)
        text += QString::fromStdString(board.symbolOf(digit));
    for (const GridLine& line : lines)
        for (const auto& [cell, span] : line.cells)
            if (const QString old = line.textAt(span);
                WrittenCell::of(old).kind == WrittenCell::Kind::Letter)
                return old.front().isLower() ? text.toLower() : text;
    return text;
}

void respell(GridLine& line, TextSpan span, QString spelling, Alignment alignment) {
    const QByteArrayView before = QByteArrayView(line.bytes).first(span.start);
    if (alignment == Alignment::Right) {
        if (spelling.size() > span.size && (before.endsWith("  ") || before == " "))
            span = {span.start - 1, span.size + 1};
        spelling = spelling.rightJustified(span.size);
    } else if (const qsizetype spaces = line.spacesAfter(span);
               alignment == Alignment::Left && spaces > 0) {
        span.size += spaces;
        spelling = (spelling + u' ').leftJustified(line.textAt(span).size());
    }
    line.bytes.replace(span.start, span.size, spelling.toUtf8());
}

QByteArray cellString(const Position& position, char blank, bool withEntries) {
    QByteArray cells;
    for (const Cell cell : classic::allCells) {
        if (const auto clue = position.clues[cell])
            cells += classic::characterOf(*clue);
        else if (const auto entry = position.entries[cell]; entry && withEntries)
            cells.append('+').append(classic::characterOf(*entry));
        else
            cells += blank;
    }
    return cells;
}

/// The Sudoku program HoDoKu writes a list of removed ("struck") candidates after the cells. For
/// example, "214" means that 2 was removed from r1c4. Returns `afterCells`, the text after the
/// cells, without the list items that are candidates again in `position`.
QByteArray withoutStaleStrikes(const QByteArray& afterCells, const Position& position) {
    QList<QByteArray> fields = afterCells.split(':');
    if (fields.size() < 2)
        return afterCells;
    const Grid digits = position.digits();
    QList<QByteArray> items = fields[1].split(' ');
    items.removeIf([&](const QByteArray& item) {
        if (item.size() != 3 || !std::ranges::all_of(QString::fromUtf8(item), isDigit1To9))
            return false;
        const Cell cell(item[1] - '1', item[2] - '1');
        const DigitSet marks = position.marks[cell];
        return !digits[cell] && (marks.empty() || marks.contains(Digit(item[0] - '0')));
    });
    fields[1] = items.join(' ');
    return fields.join(':');
}

/// Returns where the 81 cells stand in the line, or an empty list if they are not found. A file may
/// have a million one-line puzzles, so the reader does not record where their cells stand. Instead,
/// this function splits a line again when its puzzle is saved.
std::vector<TextSpan> spansInLine(QStringView line, const PerCell<DigitSet>& cells) {
    // Try three ways to split the line: into words or fields without a final comment, into words or
    // fields with that comment, and into single characters.
    std::array<std::vector<TextSpan>, 3> splits;
    for (std::size_t way = 0; way < 2 && line.size() <= longestRow; ++way)
        for (const Token& token : splitRow(way == 0 ? withoutComment(line) : line).tokens)
            splits[way].push_back(token.span);
    for (qsizetype at = 0; at < line.size(); ++at)
        if (isDigit1To9(line[at]) || isBlank(line[at]))
            splits[2].push_back({at, 1});
    const auto holds = [&](TextSpan span, Cell cell) {
        const Token token = tokenOf(line.sliced(span.start, span.size));
        return token.isCell() && token.digits == cells[cell];
    };
    for (const std::vector<TextSpan>& spans : splits)
        if (const auto found = std::ranges::search(spans, classic::allCells, holds); !found.empty())
            return {found.begin(), found.end()};
    return {};
}

} // namespace

bool replaceCells(LineEditor& lines, const Part& grid, const PerCell<DigitSet>& wanted,
                  CellSet entered) {
    if (grid.cells == wanted && grid.entered == entered)
        return true;
    if (grid.spans.empty())
        return false;
    Q_ASSERT(grid.spans.size() == grid.board.cellCount());
    std::vector<GridLine> found;
    for (const LineNumber number : grid.rows)
        if ((found.empty() || found.back().number != number) &&
            !locateCells(found.emplace_back(GridLine{number, lines.at(number)}), grid))
            return false;
    const QString blank = blankOf(found, grid);
    const Alignment alignment = alignmentOf(found, grid.board);
    const std::vector<GridLine> original = found;

    // A cell's new text may be longer or shorter than its old text, which moves the cells to its
    // right. So the cells are changed from last to first. The recorded positions of the cells that
    // are still to be changed then stay correct.
    for (std::size_t index = grid.board.cellCount(); index-- > 0;) {
        const Cell cell = grid.board.cells()[index];
        if (wanted[cell] == grid.cells[cell] &&
            grid.entered.contains(cell) == entered.contains(cell))
            continue;
        GridLine& line = *std::ranges::find(found, grid.rows[static_cast<std::size_t>(cell.row())],
                                            &GridLine::number);
        if (!line.cells.contains(cell))
            return false;
        const QString digits =
            (entered.contains(cell) ? "u" : "") + spellingOf(wanted[cell], grid.board, original);
        respell(line, line.cells[cell], digits.isEmpty() ? blank : digits, alignment);
        lines.replace(line.number, line.bytes);
    }
    return true;
}

std::optional<Losses> replaceOneLine(LineEditor& lines, const Record& old,
                                     const Position& position) {
    const LineNumber number = old.lines.first;
    const Position& before = old.puzzle.position;
    const QByteArray line = lines.at(number);
    const TracedText plain = plainLineOf(line);
    const QStringView string = puzzleString(plain.text());
    const TextSpan bytes =
        string.isEmpty() ? TextSpan{} : plain.sourceOf(TextSpan::of(string, plain.text()));
    const bool isAscii = !string.isEmpty() && bytes.size == string.size();
    Losses losses = lossesOf({position}, Layout::Line);

    // An entry is written with a "+" before it, so a string of cells with progress may change its
    // length. Such a string is replaced as a whole, and not cell by cell. So is a line that holds
    // nothing but the 81 cells.
    if (isAscii &&
        (before.hasEntries() || before.hasMarks() || bareLine(QString::fromUtf8(line)))) {
        const QByteArray after = line.sliced(bytes.end());
        const bool withEntries = string.contains(u'+');
        lines.replace(number,
                      line.first(bytes.start) +
                          cellString(position, string.contains(u'0') ? '0' : '.', withEntries) +
                          (before.hasMarks() ? withoutStaleStrikes(after, position) : after));
        losses.entries = losses.entries && !withEntries;
        return losses;
    }
    Part grid{.cells = digitSetsOf(before.digits()), .entered = before.entries.filled()};
    grid.rows.assign(9, number);
    grid.spans = spansInLine(plain.text(), grid.cells);
    if (!replaceCells(lines, grid, digitSetsOf(position.clues)))
        return std::nullopt;
    return losses;
}

} // namespace lowbit
