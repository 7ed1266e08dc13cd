#include "core/formats/writer.h"

#include "core/formats/note_sections.h"

#include <QByteArrayList>

#include <algorithm>

namespace lowbit {
namespace {

using CellTexts = classic::PerCell<QByteArray>;

/// The punctuation that a layout puts around the cells of nine rows.
struct Style {
    const char* rowStart = "";
    const char* betweenCells = "";
    const char* betweenBoxes = betweenCells;
    const char* rowEnd = "\n";
    QByteArray betweenBands{};
};

QByteArray rowsOf(const CellTexts& texts, const Style& style) {
    QByteArray text;
    for (const Cell cell : classic::allCells) {
        if (cell.column() == 0 && (cell.row() == 3 || cell.row() == 6))
            text += style.betweenBands;
        text += cell.column() == 0       ? style.rowStart
                : cell.column() % 3 == 0 ? style.betweenBoxes
                                         : style.betweenCells;
        text += texts[cell];
        if (cell.column() == 8)
            text += style.rowEnd;
    }
    return text;
}

CellTexts textsOf(const Grid& grid, const char* blank) {
    static const std::array<QByteArray, 9> digits{"1", "2", "3", "4", "5", "6", "7", "8", "9"};
    const QByteArray blankText = blank;
    CellTexts texts;
    for (const Cell cell : classic::allCells) {
        const auto digit = grid[cell];
        texts[cell] = digit ? digits[digit->index()] : blankText;
    }
    return texts;
}

/// Returns what a pencil-mark grid shows in a cell. A filled cell shows its digit. A blank shows
/// its pencil marks, or all its candidates if it has no marks.
DigitSet shownIn(const Position& position, const Grid& digits, Cell cell) {
    if (const auto digit = digits[cell])
        return {*digit};
    return position.marks[cell].empty() ? digits.candidates(cell) : position.marks[cell];
}

QByteArray pencilGrid(const Position& position) {
    const classic::PerCell<DigitSet> shown = pencilCells(position);
    CellTexts texts;
    qsizetype width = 1;
    for (const Cell cell : classic::allCells) {
        texts[cell] = textOf(shown[cell]);
        width = std::max(width, texts[cell].size());
    }
    for (QByteArray& text : texts.items)
        text = text.leftJustified(width);
    const QByteArray box(3 * width + 4, '-');
    const QByteArray rule = '+' + box + '+' + box + '+' + box + "+\n";
    return rule + rowsOf(texts, {"| ", " ", " | ", " |\n", rule}) + rule;
}

QByteArray sdxGrid(const Position& position) {
    const classic::PerCell<DigitSet> shown = sdxCells(position);
    CellTexts texts;
    for (const Cell cell : classic::allCells)
        texts[cell] =
            shown[cell].empty() ? "0" : (position.entries[cell] ? "u" : "") + textOf(shown[cell]);
    return rowsOf(texts, {"", " "});
}

/// Writes a line in the "library format" of the Sudoku program HoDoKu, such as
/// `:0000:x:53+4.7...:214 436::`. Here "+4" is an entry, and "214" means that the candidate 2 was
/// removed from r1c4. This is the only format in which HoDoKu reads both entries and candidates.
QByteArray libraryLine(const Position& position) {
    const Grid digits = position.digits();
    QByteArray cells;
    QByteArrayList struck;
    for (const Cell cell : classic::allCells) {
        cells.append(position.entries[cell] ? "+" : "").append(digits.toLine()[cell.index()]);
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
    text += section(Part::Kind::Clues, digitSetsOf(position.clues));
    if (position.hasEntries())
        text += section(Part::Kind::State, digitSetsOf(position.digits()));
    if (position.hasMarks())
        text += section(Part::Kind::Marks, marksOf(position));
    if (puzzle.played.count() > 0)
        text += sectionHeader(Part::Kind::TimeHeader) + secondsField(puzzle.played) + '\n';
    return text + noteSections(puzzle);
}

} // namespace

QByteArray textOf(DigitSet digits) {
    QByteArray text;
    for (const Digit digit : digits)
        text += classic::characterOf(digit);
    return text;
}

classic::PerCell<DigitSet> digitSetsOf(const Grid& grid) {
    classic::PerCell<DigitSet> cells;
    for (const Cell cell : classic::allCells)
        if (const auto digit = grid[cell])
            cells[cell] = {*digit};
    return cells;
}

classic::PerCell<DigitSet> marksOf(const Position& position) {
    classic::PerCell<DigitSet> cells;
    for (const Cell cell : classic::allCells)
        cells[cell] = position.marks[cell];
    return cells;
}

classic::PerCell<DigitSet> pencilCells(const Position& position) {
    const Grid digits = position.digits();
    classic::PerCell<DigitSet> cells;
    for (const Cell cell : classic::allCells) {
        const DigitSet shown = shownIn(position, digits, cell);
        // This layout cannot show a blank, so a cell with no candidate shows all digits.
        cells[cell] = shown.empty() ? classic::allDigits : shown;
    }
    return cells;
}

classic::PerCell<DigitSet> sdxCells(const Position& position) {
    const Grid digits = position.digits();
    // If a grid has no entries and at most nine cells with several digits, Lowbit's reader takes
    // those cells for typing errors. To avoid that, the candidates are written in every blank that
    // has no pencil marks. If there are still at most nine cells with several digits, no pencil
    // marks are written.
    const auto marked = std::ranges::count_if(position.marks.items(), &DigitSet::hasSeveral);
    const bool fills = marked > 0 && marked <= 9 && !position.hasEntries();
    classic::PerCell<DigitSet> cells = digitSetsOf(digits);
    for (const Cell cell : digits.blanks())
        if (const DigitSet marks = fills ? shownIn(position, digits, cell) : position.marks[cell];
            marks.hasSeveral())
            cells[cell] = marks;
    if (fills && std::ranges::count_if(cells.items, &DigitSet::hasSeveral) <= 9)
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

QByteArray section(Part::Kind kind, const classic::PerCell<DigitSet>& cells) {
    const bool isMarks = kind == Part::Kind::Marks;
    CellTexts texts;
    for (const Cell cell : classic::allCells)
        texts[cell] = cells[cell].empty() && !isMarks ? "." : textOf(cells[cell]);
    return sectionHeader(kind) + rowsOf(texts, {"", isMarks ? "," : ""});
}

QByteArray write(const Puzzle& puzzle, Layout layout) {
    const Grid& clues = puzzle.position.clues;
    if (puzzle.position.isSukaku() && layout != Layout::Sdk) {
        const QByteArray places = QByteArray::fromStdString(puzzle.position.givens().toLine());
        return layout == Layout::Array ? "[\"" + places + "\"]\n" : places + '\n';
    }
    switch (layout) {
    case Layout::Line:
        return QByteArray::fromStdString(clues.toLine()) + '\n';
    case Layout::Grid:
        return rowsOf(textsOf(clues, "."), {"", " ", " | ", "\n", "------+-------+------\n"});
    case Layout::Matrix:
        return rowsOf(textsOf(clues, "0"), {"", " "});
    case Layout::Csv:
        return rowsOf(textsOf(clues, ""), {"", ","});
    case Layout::Markdown: {
        const QByteArray rows = rowsOf(textsOf(clues, " "), {"| ", " | ", " | ", " |\n"});
        const qsizetype header = rows.size() / 9;
        return rows.first(header) + QByteArray("|---").repeated(9) + "|\n" + rows.sliced(header);
    }
    case Layout::Array:
        return '[' + rowsOf(textsOf(clues, "0"), {" [", ", ", ", ", "],\n"}).sliced(1).chopped(2) +
               "]\n";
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
    if (layout == Layout::Line)
        text.append(grid.toLine().data(), classic::cellCount).append('\n');
    else
        text += write({{grid}}, layout);
}

Losses& Losses::operator|=(Losses other) {
    return *this = {entries || other.entries,     marks || other.marks,
                    title || other.title,         clueStatus || other.clueStatus,
                    extraText || other.extraText, notes || other.notes};
}

Losses lossesOf(const Puzzle& puzzle, Layout layout) {
    const Position& position = puzzle.position;
    if (layout == Layout::Sdk)
        return {};
    Losses losses{.title = !puzzle.title.isEmpty(), .notes = puzzle.hasNotes()};
    if (position.isSukaku()) {
        losses.entries = position.hasEntries();
        losses.marks = position.hasPlayersMarks();
    } else if (layout == Layout::Sdx || layout == Layout::Hodoku) {
        const Grid digits = position.digits();
        const classic::PerCell<DigitSet> shown = sdxCells(position);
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
