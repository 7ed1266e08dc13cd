#include "core/program/printout.h"

#include "core/formats/reader.h"
#include "core/replay/log_line.h"

#include <QBuffer>
#include <QRegularExpression>

namespace lowbit {
namespace {

constexpr qsizetype mostBytesForReader = 1 << 20;
/// A puzzle with fewer clues than this could match unrelated digits by chance.
constexpr int fewestCluesToMatch = 12;

/// In a list of cells, 0 is a blank and the numbers from 1 on are digits. The value `gap` marks a
/// place where the program printed a word, such as "Solved". A sequence of values that contains
/// `gap` is not accepted as a grid.
constexpr std::uint8_t gap = 255;

/// The cells in one line of output.
struct ScannedLine {
    std::vector<std::uint8_t> cells;
    bool hasWord = false;
    std::ptrdiff_t rowLength;

    ScannedLine(QByteArrayView line, const Board& board) : rowLength(board.size()) {
        if (board.symbols() == Symbols::Letters)
            scanLetters(line);
        else
            scanDigits(line);
    }

    /// Returns the last digits, as many as a row has. Returns nothing if the line has fewer.
    std::vector<std::uint8_t> lastRow() const {
        std::vector<std::uint8_t> digits = cells;
        std::erase_if(digits, [](std::uint8_t cell) { return cell == 0 || cell == gap; });
        return std::ssize(digits) < rowLength ? std::vector<std::uint8_t>()
                                              : std::vector(digits.end() - rowLength, digits.end());
    }

    /// Returns whether this is a prompt or a debugging line: it has a word, and fewer cells than a
    /// row.
    bool isRemark() const {
        return hasWord && std::ssize(cells) - std::ranges::count(cells, gap) < rowLength;
    }

    bool isRow() const { return std::ssize(cells) == rowLength && !hasWord; }

private:
    static bool isLetter(char one) { return (one | 0x20) >= 'a' && (one | 0x20) <= 'z'; }
    bool hasOnlyBlanks() const { return std::ranges::count(cells, 0) == std::ssize(cells); }

    /// A digit is a cell, and '.', '_', 'x' and '0' are blanks.
    void scanDigits(QByteArrayView line) {
        for (const char* at = line.begin(); at != line.end();) {
            const char* end = std::max(at + 1, std::find_if_not(at, line.end(), isLetter));
            if (std::all_of(at, end, [](char one) {
                    return (one | 0x20) == 'x' || one == '.' || one == '_';
                }))
                cells.insert(cells.end(), static_cast<std::size_t>(end - at), 0);
            else if (*at >= '0' && *at <= '9')
                cells.push_back(static_cast<std::uint8_t>(*at - '0'));
            else if (end - at > 1)
                cells.push_back(gap);
            hasWord |= isLetter(*at) && (*at | 0x20) != 'x';
            at = end;
        }
        // In a frame such as "x-----x-----x", the corners are not blanks.
        if (line.contains("--") && hasOnlyBlanks())
            cells.clear();
    }

    /// A capital letter is a cell, unless it belongs to a word with small letters. A program that
    /// adds its empty cell to 'A' prints a neighbour of the letters, such as '@' or 'Q'. These
    /// count as blanks too.
    void scanLetters(QByteArrayView line) {
        const bool hasNumbers =
            std::ranges::any_of(line, [](char one) { return one >= '1' && one <= '9'; });
        const std::string_view blanks = hasNumbers ? "-._?@" : "-._?@0";
        for (const char* at = line.begin(); at != line.end();) {
            const char* end = std::max(at + 1, std::find_if_not(at, line.end(), isLetter));
            if (!isLetter(*at)) {
                if (blanks.find(*at) != std::string_view::npos)
                    cells.push_back(0);
            } else if (std::any_of(at, end, [](char one) { return one >= 'a'; })) {
                cells.push_back(gap);
                hasWord = true;
            } else {
                std::transform(at, end, std::back_inserter(cells), [this](char one) {
                    return static_cast<std::uint8_t>(one - 'A' < rowLength ? one - 'A' + 1 : 0);
                });
            }
            at = end;
        }
        // A line of dashes is a frame, unless it is exactly an empty row.
        if (hasOnlyBlanks() && (std::ssize(cells) != rowLength || line.contains('+')))
            cells.clear();
    }
};

/// Returns the cells of each block of lines that has exactly the rows and columns of the board.
std::vector<std::uint8_t> blocksOfRowsIn(const QByteArray& text, const Board& board) {
    std::vector<std::uint8_t> blocks;
    std::vector<std::uint8_t> block;
    for (const QByteArray& line : text.split('\n')) {
        if (const ScannedLine scanned(line, board); scanned.isRow())
            block.insert(block.end(), scanned.cells.begin(), scanned.cells.end());
        else if (!scanned.cells.empty())
            block.clear();
        if (block.size() == board.cellCount())
            std::ranges::copy(std::exchange(block, {}), std::back_inserter(blocks));
    }
    return blocks;
}

bool completes(const Grid& grid, const Grid& puzzle) {
    return grid.blanks().empty() && grid.extends(puzzle) && grid.clashes().empty();
}

} // namespace

Printout::Printout(const QByteArray& coloured, const Board& board)
    : board_(board), rows_{.stride = static_cast<std::size_t>(board.size())} {
    // NumPy prints a row of real numbers as "[5. 3. 4. ...]". These dots are not blanks.
    static const QRegularExpression realRow(R"((\d\.0?,? ){8}\d\.)");
    static const QRegularExpression fraction(R"((?<=\d)\.0?(?=[], \r\n]))");
    QString plain = withoutColours(QString::fromUtf8(coloured));
    if (plain.left(mostBytesForReader).contains(realRow))
        plain.remove(fraction);
    const QByteArray output = plain.toUtf8();
    for (qsizetype start = 0; start < output.size();) {
        const qsizetype end = output.indexOf('\n', start);
        const auto line =
            QByteArrayView(output).sliced(start, (end < 0 ? output.size() : end + 1) - start);
        if (const ScannedLine scanned(line, board); !scanned.isRemark()) {
            std::ranges::copy(scanned.lastRow(), std::back_inserter(rows_.values));
            text_ += line;
            printed_.values.insert(printed_.values.end(), scanned.cells.begin(),
                                   scanned.cells.end());
        }
        start += line.size();
    }

    static const QRegularExpression givesUp(
        R"(no (valid |possible )?(solution|answer)|unsolvable|not (solvable|solved)|impossible|无解|)"
        R"((can.?(no)?t|could ?n.t|unable to|failed to) (be )?solve|solution (does ?n.t|not) )",
        QRegularExpression::CaseInsensitiveOption);
    saysNoSolution_ = QString::fromUtf8(output.right(1000)).contains(givesUp);
}

const Printout::Cells& Printout::read() const {
    if (read_)
        return *read_;
    Cells& cells = read_.emplace(Cells{.stride = board_.cellCount()});
    if (!board_.isClassic()) {
        cells.values = blocksOfRowsIn(text_.right(mostBytesForReader), board_);
        return cells;
    }
    QBuffer buffer;
    buffer.setData(text_.right(mostBytesForReader));
    buffer.open(QIODevice::ReadOnly);
    // A program may print the puzzle and then its solution. By default, the Reader would recognize
    // the solution and skip it. The option `typed`, which is meant for text that a person is
    // typing, turns that off. So we get both grids.
    Reader reader(buffer, {.typed = true});
    while (const std::optional<Record> record = reader.next())
        if (!record->error && record->puzzle.position.clues.board().isClassic())
            std::ranges::copy(record->puzzle.position.digits().values(),
                              std::back_inserter(cells.values));
    return cells;
}

Grid Printout::Cells::gridAt(std::size_t start, const Board& board) const {
    return {board, std::span(values).subspan(start, board.cellCount())};
}

std::optional<std::size_t> Printout::Cells::find(const Grid& puzzle, std::size_t from,
                                                 int slack) const {
    const std::size_t cellCount = puzzle.board().cellCount();
    std::vector<std::pair<std::size_t, int>> clues;
    for (const Cell clue : puzzle.filled())
        clues.emplace_back(puzzle.board().positionOf(clue), puzzle.digitAt(clue).value());
    for (std::size_t start = from; start + cellCount <= values.size(); start += stride) {
        int left = slack;
        for (const auto& [position, digit] : clues)
            if (values[start + position] != digit && --left < 0)
                break;
        if (const auto cells = std::span(values).subspan(start, cellCount);
            left >= 0 && std::ranges::find(cells, gap) == cells.end())
            return start;
    }
    return std::nullopt;
}

std::pair<std::size_t, std::size_t> Printout::Cells::solved(std::span<const Grid> puzzles) const {
    std::size_t count = 0;
    std::size_t end = 0;
    for (const Grid& puzzle : puzzles) {
        std::optional<std::size_t> start = find(puzzle, end, 0);
        while (start && !completes(gridAt(*start, puzzle.board()), puzzle))
            start = find(puzzle, *start + stride, 0);
        if (!start)
            break;
        end = *start + puzzle.board().cellCount();
        ++count;
    }
    return {count, end};
}

/// Returns whether the program printed the solution and then undid it. This happens when a solver
/// prints its grid at every step and fails to stop at the solution.
bool Printout::Cells::undoesSolution(const Grid& puzzle) const {
    bool showsPart = false;
    bool endsSolved = true;
    for (auto start = find(puzzle, solved({&puzzle, 1}).second, 0); start;
         start = find(puzzle, *start + puzzle.board().cellCount(), 0)) {
        const Grid grid = gridAt(*start, puzzle.board());
        showsPart |= grid != puzzle && !grid.blanks().empty();
        endsSolved = completes(grid, puzzle);
    }
    return showsPart && !endsSolved;
}

/// Returns a full grid that breaks a rule, if the program printed such a grid as one of several
/// solutions. A program that also prints unfinished grids is only showing its steps.
std::optional<Grid> Printout::Cells::falseSolutionOf(const Grid& puzzle) const {
    std::optional<Grid> wrong;
    for (auto start = find(puzzle, 0, 0); start;
         start = find(puzzle, *start + puzzle.board().cellCount(), 0)) {
        const Grid grid = gridAt(*start, puzzle.board());
        if (grid != puzzle && !grid.blanks().empty())
            return std::nullopt;
        if (!wrong && grid != puzzle && !grid.clashes().empty())
            wrong = grid;
    }
    return puzzle.blanks().size() > 1 ? wrong : std::nullopt;
}

std::size_t Printout::solvedOf(std::span<const Grid> puzzles) const {
    if (puzzles.size() == 1 && puzzles[0].filled().size() >= fewestCluesToMatch &&
        printed_.solved(puzzles).first == 1)
        return printed_.undoesSolution(puzzles[0]) || printed_.falseSolutionOf(puzzles[0]) ? 0 : 1;
    const std::size_t count = printed_.solved(puzzles).first;
    return count == puzzles.size()
               ? count
               : std::max({count, rows_.solved(puzzles).first, read().solved(puzzles).first});
}

std::optional<Grid> Printout::answerTo(const Grid& puzzle, std::span<const Grid> before) const {
    const int clues = puzzle.filled().size();
    std::optional<Grid> answer;
    const auto search = [&](const Cells& cells, int slack) {
        for (auto start = cells.find(puzzle, cells.solved(before).second, slack); start;
             start = cells.find(puzzle, *start + puzzle.board().cellCount(), slack))
            if (const Grid grid = cells.gridAt(*start, puzzle.board()); !answer || grid != puzzle)
                answer = grid;
    };
    if (clues >= fewestCluesToMatch)
        search(printed_, clues / 4);
    if (before.empty() && answer && printed_.solved({&puzzle, 1}).first == 1)
        // The output contains the correct solution, although solvedOf() has rejected the output. So
        // the program must have found the solution and then undone it (see undoesSolution()), or
        // printed a false solution too. We report the first case as if the program had left the
        // puzzle unchanged.
        return printed_.falseSolutionOf(puzzle).value_or(puzzle);
    for (const int slack : {clues / 4, clues})
        if (answer.value_or(puzzle) == puzzle)
            search(read(), slack);
    return answer;
}

} // namespace lowbit
