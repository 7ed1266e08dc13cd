#include "core/formats/writer.h"

#include "core/formats/board_header.h"
#include "core/formats/lines.h"
#include "core/formats/note_sections.h"
#include "core/formats/reader.h"

#include <QByteArrayList>

#include <algorithm>

namespace lowbit {
namespace {

/// The punctuation that a layout puts around the cells of a grid.
struct Style {
    const char* rowStart = "";
    const char* betweenCells = "";
    const char* betweenBoxes = betweenCells;
    const char* rowEnd = "\n";
    QByteArray betweenBands{};
};

/// `textAt` returns the text of a cell.
template <typename TextAt>
QByteArray rowsOf(const Board& board, const TextAt& textAt, const Style& style) {
    const int size = board.size();
    const int height = board.rules() == Rules::Jigsaw ? size : board.boxHeight();
    const int width = board.rules() == Rules::Jigsaw ? size : size / height;
    QByteArray text;
    text.reserve(qsizetype{4} * size * size);
    for (int row = 0; row < size; ++row) {
        if (row > 0 && row % height == 0)
            text += style.betweenBands;
        for (int column = 0; column < size; ++column) {
            text += column == 0           ? style.rowStart
                    : column % width == 0 ? style.betweenBoxes
                                          : style.betweenCells;
            text += textAt(Cell(row, column));
        }
        text += style.rowEnd;
    }
    return text;
}

/// How a layout writes one cell.
struct Spelling {
    const char* blank = ".";
    bool aligns = false; ///< Whether to put a space before a number that has only one numeral.
    const char* quote = "";
};

QByteArray rowsOf(const Grid& grid, const Spelling& spelling, const Style& style) {
    const Board& board = grid.board();
    const int width = spelling.aligns && board.symbols() == Symbols::Numbers ? 2 : 0;
    const auto spell = [&](const QByteArray& symbol) {
        return *spelling.quote == 0 ? symbol.rightJustified(width)
                                    : spelling.quote + symbol + spelling.quote;
    };
    const QByteArray blank = spell(spelling.blank);
    PerDigit<QByteArray> symbols;
    for (const Digit digit : board.digits())
        symbols[digit] = spell(QByteArray::fromStdString(board.symbolOf(digit)));
    const auto textAt = [&](Cell cell) -> const QByteArray& {
        const std::optional<Digit> digit = grid[cell];
        return digit ? symbols[*digit] : blank;
    };
    return rowsOf(board, textAt, style);
}

QByteArray framedRows(const Grid& grid) {
    const Board& board = grid.board();
    if (board.rules() == Rules::Jigsaw)
        return bareRows(grid);
    const int cellWidth = board.symbols() == Symbols::Numbers ? 3 : 2;
    const int boxes = board.boxHeight();
    const QByteArray box(qsizetype{cellWidth} * board.size() / boxes, '-');
    const QByteArray border = box + ("+-" + box).repeated(boxes - 2) + '+' + box + '\n';
    return rowsOf(grid, {".", true}, {"", " ", " | ", "\n", border});
}

/// Writes the digits in one of the layouts that hold only clues.
QByteArray cellsIn(const Grid& grid, Layout layout) {
    const int size = grid.board().size();
    // Among letters, a zero is hard to see, and it may be a digit.
    const bool hasLetters = size > 9 && grid.board().symbols() != Symbols::Numbers;
    const char* zero = hasLetters ? "." : "0";
    switch (layout) {
    case Layout::Grid:
        return framedRows(grid);
    case Layout::Matrix:
        return rowsOf(grid, {zero}, {"", " "});
    case Layout::Csv:
        return rowsOf(grid, {""}, {"", ","});
    case Layout::Markdown: {
        const QByteArray rows = rowsOf(grid, {" ", true}, {"| ", " | ", " | ", " |\n"});
        const qsizetype header = rows.size() / size;
        return rows.first(header) + QByteArray("|---").repeated(size) + "|\n" + rows.sliced(header);
    }
    case Layout::Array:
        return '[' +
               rowsOf(grid, {zero, false, hasLetters ? "\"" : ""}, {" [", ", ", ", ", "],\n"})
                   .sliced(1)
                   .chopped(2) +
               "]\n";
    default:
        break;
    }
    QByteArray line;
    if (const std::optional<classic::Grid> small = classic::Grid::from(grid))
        append(line, *small, Layout::Line);
    else
        line = QByteArray::fromStdString(grid.toLine() + '\n');
    return line;
}

/// Writes the clues, and then the region map (see regions.h) if the board is a jigsaw. Regions that
/// the reader would not recognise are left out.
QByteArray cluesAndRegions(const Grid& clues, Layout layout) {
    const Board& board = clues.board();
    QByteArray cells = cellsIn(clues, layout);
    Board::Regions regions = board.rules() == Rules::Jigsaw ? board.regions() : Board::Regions();
    if (regions.empty() || !regionsIn({regions.begin(), regions.end()}))
        return cells;
    const bool isInLetters = layout == Layout::Line && board.symbols() != Symbols::Numbers;
    for (std::uint8_t& region : regions)
        region = static_cast<std::uint8_t>(region + (isInLetters ? 'A' : 1));
    if (isInLetters)
        return cells.chopped(1) + ' ' + QByteArrayView(regions).toByteArray() + '\n';
    const QByteArray map = cellsIn(Grid(board, regions), layout);
    return layout == Layout::Line ? cells.chopped(1) + ' ' + map : cells + '\n' + map;
}

bool hasSeveralInTenCells(const PerCell<DigitSet>& cells) {
    return std::ranges::count_if(cells.items(), &DigitSet::hasSeveral) > 9;
}

/// Returns what a pencil-mark grid shows in a cell. A filled cell shows its digit. A blank shows
/// its pencil marks, or all its candidates if it has no marks.
DigitSet shownIn(const Position& position, const Grid& digits, Cell cell) {
    if (const auto digit = digits[cell])
        return {*digit};
    return position.marks[cell].empty() ? digits.candidates(cell) : position.marks[cell];
}

QByteArray pencilGrid(const Position& position) {
    const PerCell<DigitSet> shown = pencilCells(position);
    qsizetype width = 1;
    for (const Cell cell : classic::allCells)
        width = std::max<qsizetype>(width, shown[cell].size());
    const auto textAt = [&](Cell cell) { return textOf(shown[cell]).leftJustified(width); };
    const QByteArray box(3 * width + 4, '-');
    const QByteArray rule = '+' + box + '+' + box + '+' + box + "+\n";
    return rule + rowsOf(Board(), textAt, {"| ", " ", " | ", " |\n", rule}) + rule;
}

QByteArray sdxGrid(const Position& position) {
    const PerCell<DigitSet> shown = sdxCells(position);
    const auto textAt = [&](Cell cell) -> QByteArray {
        return shown[cell].empty() ? "0"
                                   : (position.entries[cell] ? "u" : "") + textOf(shown[cell]);
    };
    return rowsOf(Board(), textAt, {"", " "});
}

/// Writes a line in the "library format" of the Sudoku program HoDoKu, such as
/// `:0000:x:53+4.7...:214 436::`. Here "+4" is an entry, and "214" means that the candidate 2 was
/// removed from r1c4. This is the only format in which HoDoKu reads both entries and candidates.
QByteArray libraryLine(const Position& position) {
    const Grid digits = position.digits();
    const std::string line = digits.toLine();
    QByteArray cells;
    QByteArrayList struck;
    for (const Cell cell : classic::allCells) {
        cells.append(position.entries[cell] ? "+" : "").append(line[cell.index()]);
        for (const Digit digit : position.marks[cell].empty()
                                     ? DigitSet{}
                                     : digits.candidates(cell) - position.marks[cell])
            struck << QByteArray::number(100 * digit.value() + 10 * (cell.row() + 1) +
                                         cell.column() + 1);
    }
    return ":0000:x:" + cells + ':' + struck.join(' ') + "::\n";
}

QByteArray sections(const Puzzle& puzzle) {
    const Position& position = puzzle.position;
    QByteArray text;
    if (!puzzle.title.isEmpty())
        text += titleField(puzzle.title) + '\n';
    text +=
        sectionHeader(Part::Kind::Clues) + boardHeader(position.board()) + bareRows(position.clues);
    // On other boards, noteSections() writes the entries and the pencil marks.
    if (position.board().isClassic() && position.hasEntries())
        text += section(Part::Kind::State, digitSetsOf(position.digits()));
    if (position.board().isClassic() && position.hasMarks())
        text += section(Part::Kind::Marks, position.marks);
    if (puzzle.played.count() > 0)
        text += sectionHeader(Part::Kind::TimeHeader) + secondsField(puzzle.played) + '\n';
    return text + noteSections(puzzle);
}

/// Whether reading the puzzle back from this layout would give another board.
bool losesBoard(const Puzzle& puzzle, Layout layout) {
    const Board& board = puzzle.position.board();
    if (board.isClassic())
        return false;
    if (board.rules() == Rules::Diagonal || board.rules() == Rules::Windoku)
        return true;
    const Record record = readAll(anotherPuzzle.toUtf8() + '\n' + write(puzzle, layout)).front();
    return record.error || record.puzzle.position.board() != board;
}

} // namespace

QByteArray textOf(DigitSet digits) {
    QByteArray text;
    for (const Digit digit : digits)
        text += digit.value() <= 9 ? classic::characterOf(digit)
                                   : static_cast<char>('A' + digit.value() - 10);
    return text;
}

PerCell<DigitSet> digitSetsOf(const Grid& grid) {
    PerCell<DigitSet> cells;
    for (const Cell cell : grid.board().cells())
        if (const auto digit = grid[cell])
            cells[cell] = {*digit};
    return cells;
}

PerCell<DigitSet> pencilCells(const Position& position) {
    const Grid digits = position.digits();
    PerCell<DigitSet> cells;
    for (const Cell cell : classic::allCells) {
        const DigitSet shown = shownIn(position, digits, cell);
        // This layout cannot show a blank, so a cell with no candidate shows all digits.
        cells[cell] = shown.empty() ? classic::allDigits : shown;
    }
    return cells;
}

PerCell<DigitSet> sdxCells(const Position& position) {
    const Grid digits = position.digits();
    // If a grid has no entries and at most nine cells with several digits, Lowbit's reader takes
    // those cells for typing errors. To avoid that, the candidates are written in every blank that
    // has no pencil marks. If there are still at most nine cells with several digits, no pencil
    // marks are written.
    const auto marked = std::ranges::count_if(position.marks.items(), &DigitSet::hasSeveral);
    const bool fills = marked > 0 && marked <= 9 && !position.hasEntries();
    PerCell<DigitSet> cells = digitSetsOf(digits);
    for (const Cell cell : digits.blanks())
        if (const DigitSet marks = fills ? shownIn(position, digits, cell) : position.marks[cell];
            marks.hasSeveral())
            cells[cell] = marks;
    if (fills && !hasSeveralInTenCells(cells))
        return digitSetsOf(digits);
    return cells;
}

QByteArray titleField(const QString& title) {
    // A null character would make the reader take the file for binary data.
    return ("#D " + QString(title).remove(QChar::Null).simplified().toUtf8()).trimmed();
}

QByteArray secondsField(std::chrono::seconds played) {
    return "seconds=" + QByteArray::number(qint64{played.count()});
}

QByteArray sectionHeader(Part::Kind kind) {
    return kind == Part::Kind::Clues   ? "[Puzzle]\n"
           : kind == Part::Kind::State ? "[State]\n"
           : kind == Part::Kind::Marks ? "[PencilMarks]\n"
                                       : "[Time]\n";
}

QByteArray section(Part::Kind kind, const PerCell<DigitSet>& cells) {
    const bool isMarks = kind == Part::Kind::Marks;
    const auto textAt = [&](Cell cell) -> QByteArray {
        return cells[cell].empty() && !isMarks ? "." : textOf(cells[cell]);
    };
    return sectionHeader(kind) + rowsOf(Board(), textAt, {"", isMarks ? "," : ""});
}

QByteArray bareRows(const Grid& grid) {
    return rowsOf(grid, {".", true}, {"", grid.board().symbols() == Symbols::Numbers ? " " : ""});
}

Layout layoutOn(const Board& board, Layout layout) {
    if (board.size() == 9 && board.rules() != Rules::Jigsaw)
        return layout;
    return layout == Layout::Hodoku                           ? Layout::Line
           : layout == Layout::Marks || layout == Layout::Sdx ? Layout::Grid
                                                              : layout;
}

QByteArray write(const Puzzle& puzzle, Layout layout) {
    const Grid& clues = puzzle.position.clues;
    if (puzzle.position.isSukaku() && layout != Layout::Sdk) {
        const QByteArray places = QByteArray::fromStdString(puzzle.position.givens().toLine());
        return layout == Layout::Array ? "[\"" + places + "\"]\n" : places + '\n';
    }
    layout = layoutOn(clues.board(), layout);
    switch (layout) {
    case Layout::Line:
    case Layout::Grid:
    case Layout::Matrix:
    case Layout::Csv:
    case Layout::Markdown:
    case Layout::Array:
        return cluesAndRegions(clues, layout);
    case Layout::Marks:
        return pencilGrid(puzzle.position);
    case Layout::Sdx:
        return sdxGrid(puzzle.position);
    case Layout::Hodoku:
        return libraryLine(puzzle.position);
    case Layout::Sdk:
    case Layout::Xml:
    case Layout::Sukaku:
        break;
    }
    return sections(puzzle);
}

void append(QByteArray& text, const Grid& grid, Layout layout) {
    layout = layoutOn(grid.board(), layout);
    text += layout < Layout::Marks ? cellsIn(grid, layout) : write({{grid}}, layout);
}

void append(QByteArray& text, const classic::Grid& grid, Layout layout) {
    if (layout == Layout::Line)
        text.append(grid.characters().data(), classic::cellCount).append('\n');
    else
        append(text, Grid(grid), layout);
}

Losses& Losses::operator|=(Losses other) {
    return *this = {entries || other.entries,     marks || other.marks,
                    title || other.title,         clueStatus || other.clueStatus,
                    extraText || other.extraText, notes || other.notes,
                    board || other.board};
}

Losses lossesOf(const Puzzle& puzzle, Layout layout) {
    const Position& position = puzzle.position;
    if (layout == Layout::Sdk)
        return {};
    Losses losses{.title = !puzzle.title.isEmpty(),
                  .notes = puzzle.hasNotes(),
                  .board = losesBoard(puzzle, layout)};
    layout = layoutOn(position.board(), layout);
    if (position.isSukaku()) {
        losses.entries = position.hasEntries();
        losses.marks = position.hasPlayersMarks();
    } else if (layout == Layout::Sdx || layout == Layout::Hodoku) {
        const Grid digits = position.digits();
        const PerCell<DigitSet> shown = sdxCells(position);
        losses.marks = std::ranges::any_of(classic::allCells, [&](Cell cell) {
            const DigitSet marks = position.marks[cell];
            return !marks.empty() &&
                   (layout == Layout::Sdx ? shown[cell] != marks
                                          : !(marks - digits.candidates(cell)).empty());
        });
    } else if (layout == Layout::Marks) {
        const Grid digits = position.digits();
        for (const Cell cell : position.clues.blanks())
            losses.clueStatus |= shownIn(position, digits, cell).size() == 1;
    } else {
        losses.entries = position.hasEntries();
        losses.marks = position.hasMarks();
    }
    return losses;
}

} // namespace lowbit
