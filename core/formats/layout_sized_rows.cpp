// Reads a grid of any size with one row in each line. A row may look like "--A----C-----O-I",
// "1 . | . 4", "10,,,3,12,..." or "| 1 |   |   | 4 |".

#include "core/formats/one_line.h"
#include "core/formats/other_boards.h"
#include "core/formats/regions.h"
#include "core/formats/written_cells.h"

#include <algorithm>
#include <map>

namespace lowbit {
namespace {

/// Grids up to this size are recognised, so that an error can name their size.
constexpr int largestNamedSize = 36;

bool hasOnlyLetters(const Split& row) {
    return std::ranges::count(row.cells, WrittenCell::Kind::Letter, &WrittenCell::kind) ==
           row.size();
}

std::ptrdiff_t cellsThatSuit(const Split& row, int size) {
    return std::ranges::count_if(row.cells,
                                 [size](const WrittenCell& cell) { return cell.suitsSize(size); });
}

/// Whether the cells can be a row of a puzzle or of a region map. A small map may use any letters
/// or numbers.
bool canBeRow(const Split& row) {
    const bool hasOnlyNumbers =
        std::ranges::count(row.cells, WrittenCell::Kind::Number, &WrittenCell::kind) == row.size();
    return row.size() >= 4 && row.size() <= largestNamedSize &&
           ((row.size() != 9 && cellsThatSuit(row, row.size()) == row.size()) ||
            (row.size() <= 9 && hasOnlyLetters(row)) || (row.size() < 9 && hasOnlyNumbers));
}

/// Collects the rows of one grid. All rows must be like the "model", which is the first row that
/// has a letter or a digit.
class RowCollector {
public:
    RowCollector(Lines& lines, const Split& model, bool waits)
        : lines_(lines), model_(model), size_(model.size()), waits_(waits) {}

    Reading read(BoardHints hints) {
        if (!collect() || !endsHere())
            return {};
        if (auto map = hints.isAnnounced ? std::nullopt : regionMapOf(cells_, model_.layout))
            return {roles_, {std::move(*map)}};
        const std::optional<int> height = drawnBoxHeight();
        if (!height)
            return {};
        // Bars that cut the rows into boxes also confirm the size. A piece of a 9 by 9 grid has
        // three cells between its bars, so such bars confirm nothing.
        hints.isAnnounced |= model_.boxWidth != 0 && model_.boxWidth != 3;
        const std::optional<Board> drawn =
            *height == 0 ? std::nullopt : boardWithBoxes(*height, size_ / *height);
        std::optional<SizedGrid> grid = drawn && drawn->rules() == Rules::Jigsaw
                                            ? gridOn(*drawn, cells_, model_.layout, hints)
                                            : sizedGridOf(cells_, model_.layout, hints);
        return grid ? Reading{roles_, {std::move(*grid)}} : Reading{};
    }

private:
    /// A line without letters and digits, such as "----", is an empty row if it is written like
    /// the model. Otherwise it is a border.
    bool isEmptyRow(const TextLine& line, const Split& row) const {
        auto blank = std::ranges::find(model_.cells, WrittenCell::Kind::Blank, &WrittenCell::kind);
        if (blank == model_.cells.end())
            blank = std::ranges::find_if(model_.cells, &WrittenCell::isZero);
        const QStringView text = blank == model_.cells.end() ? row.cells.front().text : blank->text;
        return !line.plain().contains(u'+') && row.layout == model_.layout &&
               row.boxWidth == model_.boxWidth &&
               std::ranges::count(row.cells, text, &WrittenCell::text) == size_;
    }

    std::optional<Split> rowOf(const TextLine& line) const {
        for (Split& row : splitsOf(line))
            if (row.size() == size_ && canBeRow(row) &&
                row.endsInDelimiter == model_.endsInDelimiter &&
                (line.hasLetterOrDigit() || isEmptyRow(line, row)))
                return std::move(row);
        return std::nullopt;
    }

    bool collect() {
        constexpr int mostLinesInAGap = 3;
        for (int rows = 0, gap = 0; rows < size_;) {
            const TextLine* line =
                waits_ ? lines_.at(roles_.size()) : lines_.ifArrived(roles_.size());
            if (line == nullptr || gap > mostLinesInAGap || announcesPuzzle(line->trimmed()))
                return false;
            if (isComment(line->trimmed())) {
                roles_.push_back(LineRole::Comment);
            } else if (const std::optional<Split> row = rowOf(*line)) {
                if (std::exchange(gap, 0) > 0 && rows > 0)
                    bandStarts_.push_back(rows);
                cells_.insert(cells_.end(), row->cells.begin(), row->cells.end());
                roles_.push_back(LineRole::Row);
                ++rows;
            } else if (line->hasLetterOrDigit()) {
                return false;
            } else {
                roles_.push_back(line->trimmed().isEmpty() ? LineRole::Empty : LineRole::Border);
                ++gap;
            }
        }
        return true;
    }

    /// More rows may follow without an empty line, but only if they make whole grids. So nine rows
    /// of eight cells are not an 8 by 8 puzzle.
    bool endsHere() {
        const int enough = (9 / size_ + 1) * size_;
        int rows = 0;
        for (std::size_t offset = roles_.size(); rows < enough; ++offset) {
            const TextLine* line = lines_.ifArrived(offset);
            if (line == nullptr || line->trimmed().isEmpty() || isComment(line->trimmed()) ||
                (size_ <= 9 && isPlainTitle(line->trimmed())))
                break;
            if (rowOf(*line))
                ++rows;
            else if (line->hasLetterOrDigit())
                return rows % size_ == 0 &&
                       (size_ >= 9 || !line->row() || !puzzleString(line->trimmed()).isEmpty());
        }
        return rows % size_ == 0;
    }

    /// Returns the height of the boxes that the bars show, or 0 if there are no bars. Returns
    /// nothing if the bars and borders make no boxes, as in a piece of a 9 by 9 grid.
    std::optional<int> drawnBoxHeight() const {
        const int width = model_.boxWidth;
        if (width == Split::unevenBoxes)
            return std::nullopt;
        const int usual = Board::of(size_).value_or(Board()).boxHeight();
        const int height = width == 0 ? usual : size_ / width;
        const bool dividesRows =
            std::ssize(bandStarts_) == size_ - 1 || bandStarts_ == std::vector{1};
        const bool dividesBands =
            std::ranges::all_of(bandStarts_, [height](int row) { return row % height == 0; });
        if (!dividesRows && !dividesBands && (width != 0 || size_ < 9))
            return std::nullopt;
        // Unusual boxes must be drawn in both directions. Groups of cells may be only for the eye.
        return width != 0 && !dividesRows && !bandStarts_.empty() ? height : 0;
    }

    Lines& lines_;
    const Split& model_;
    int size_;
    bool waits_; ///< Whether to wait for rows that have not arrived yet.
    WrittenCells cells_;
    std::vector<LineRole> roles_;
    std::vector<int> bandStarts_; ///< The rows that have a border or an empty line above them.
};

bool isWideAsBoard(const Split& row) {
    return canBeRow(row) && Board::of(row.size());
}

/// Returns the first line with a letter or a digit. Returns the first line if there is none before
/// the next empty line.
const TextLine& modelLine(Lines& lines) {
    if (lines.first().hasLetterOrDigit())
        return lines.first();
    // The bottom border of a grid must not make a program wait that wants our answer to that grid.
    const bool waits = !lines.previous().row() &&
                       std::ranges::any_of(splitsOf(lines.first()), isWideAsBoard) &&
                       !lines.first().plain().contains(u'+');
    for (std::size_t offset = 1; offset < largestSize; ++offset) {
        const TextLine* line = waits ? lines.at(offset) : lines.ifArrived(offset);
        if (line == nullptr || line->trimmed().isEmpty())
            break;
        if (line->hasLetterOrDigit())
            return *line;
    }
    return lines.first();
}

/// Returns the way to cut the line that gives the most cells, if most of these suit some board.
std::optional<Split> damagedRowIn(const TextLine& line) {
    const std::vector<Split> splits = splitsOf(line);
    const auto best = std::ranges::max_element(
        splits, {}, [](const Split& row) { return cellsThatSuit(row, largestSize); });
    if (best == splits.end() || best->size() < 3 || best->size() > largestSize + 2 ||
        cellsThatSuit(*best, largestSize) + 1 < best->size())
        return std::nullopt;
    return *best;
}

std::optional<ReadError> faultInRows(const std::vector<Split>& rows, int size) {
    using enum ReadError::Cause;
    for (const Split& row : rows) {
        if (row.size() != size)
            return ReadError{CellsInRow, row.cells.front().line, row.size(), {}, {}, size};
        for (const WrittenCell& cell : row.cells)
            if (!cell.suitsSize(size))
                return ReadError{NotACell, cell.line, 0, cell.text.toString(), {}, size};
    }
    if (std::ssize(rows) % size == 0)
        return std::nullopt;
    return ReadError{RowsInGrid, rows.front().cells.front().line, std::ssize(rows), {}, {}, size};
}

} // namespace

Reading readSizedRows(Lines& lines, const BoardHints& hints) {
    constexpr qsizetype longestWord = largestNamedSize;
    const TextLine& line = modelLine(lines);
    if (puzzleString(line.trimmed()).size() > longestWord)
        return {};
    for (const Split& model : splitsOf(line)) {
        if (!canBeRow(model))
            continue;
        // If the line may be a whole puzzle, a program may be waiting for the answer to it.
        const int whole = sizeWithCells(model.cells.size());
        const bool mayBeWhole =
            whole >= 4 && &line == &lines.first() && cellsThatSuit(model, whole) == model.size();
        const bool waits = !mayBeWhole && line.hasLetterOrDigit() && model.size() <= largestSize;
        if (Reading reading = RowCollector(lines, model, waits).read(hints); reading.applies())
            return reading;
    }
    return {};
}

Reading readDamagedRows(Lines& lines, const BoardHints& hints) {
    constexpr std::size_t mostLines = 1000;
    std::vector<Split> rows;
    std::map<int, int> rowsOfWidth;
    std::ptrdiff_t pastNine = 0;
    for (std::size_t offset = 0; offset < mostLines; ++offset) {
        const TextLine* line = lines.ifArrived(offset);
        if (line == nullptr || line->trimmed().isEmpty() || isComment(line->trimmed()))
            break;
        std::optional<Split> row =
            line->plain().contains(u'+') ? std::nullopt : damagedRowIn(*line);
        if (!row && (line->hasLetterOrDigit() || offset == 0))
            break;
        if (!row)
            continue;
        ++rowsOfWidth[row->size()];
        pastNine += std::ranges::count_if(row->cells, &WrittenCell::isPastNine);
        rows.push_back(std::move(*row));
    }
    if (rows.size() < 2)
        return {};
    const int size = std::ranges::max_element(rowsOfWidth, {}, [](const auto& pair) {
                         return pair.second;
                     })->first;
    const std::optional<ReadError> error = faultInRows(rows, size);
    // The classic layouts skip a spreadsheet's row of a few fields as ordinary text. So a small
    // grid with too many rows must be reported here, or its last rows would be read as a puzzle.
    const bool isLongSheet = error && error->cause == ReadError::Cause::RowsInGrid &&
                             error->count > size && rows.front().layout == Layout::Csv;
    const bool isThatSize = size > 9
                                ? Board::of(size) && pastNine > size + 2 * 9
                                : size >= 4 && size < 9 &&
                                      (isLongSheet || size == hints.lastSize || size == hints.size);
    if (!error || !isThatSize)
        return {};
    Record record = Record::unreadable(*error);
    record.lines = {lines.first().number(), rows.back().cells.front().line};
    return Reading::of(static_cast<std::size_t>(record.lines.last - record.lines.first + 1),
                       LineRole::Row, record);
}

} // namespace lowbit
