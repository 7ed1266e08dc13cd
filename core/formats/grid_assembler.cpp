#include "core/formats/grid_assembler.h"

#include "core/formats/grid_margins.h"

#include <algorithm>
#include <span>

namespace lowbit {
namespace {

using Cause = ReadError::Cause;

/// The most rows in a paragraph (see grid_assembler.h). This limits the memory that is used when a
/// file has many grids with no empty lines between them.
constexpr std::size_t longestParagraph = 9000;

std::optional<ReadError> faultIn(const Row& row) {
    const qsizetype cells = row.tokens.size();
    if (cells != 9)
        return ReadError{cells > 18 ? Cause::CellsInLine : Cause::CellsInRow, row.line, cells};
    for (const Token& token : row.tokens)
        if (!token.isCell())
            return ReadError{Cause::NotACell, row.line, 0, token.text};
    return std::nullopt;
}

/// Returns the cells that can be read from faulty rows, for ReadError::cells.
QString readableCells(std::span<const Row> rows) {
    QString cells;
    for (const Row& row : rows.first(std::min<std::size_t>(rows.size(), 9))) {
        const qsizetype width = rows.size() == 1 ? 81 : 9;
        for (const Token& token : row.tokens.mid(0, width))
            cells += token.digits.size() == 1 ? classic::characterOf(token.digits.lowest()) : '.';
        cells = cells.leftJustified((cells.size() + 8) / 9 * 9, u'.');
    }
    return cells;
}

/// Whether the nine rows are really a line of column labels, such as "1 2 3 4 5 6 7 8 9", and only
/// eight rows of a puzzle. That is assumed if the first row counts upwards and clues clash.
/// However, Lowbit itself can save a puzzle with clashing clues, and must be able to read it again.
/// So the test applies only to a form that Lowbit never writes: cells separated by spaces, with a
/// blank other than "0".
bool startsWithLabels(const RawGrid& raw, const Row& lastRow) {
    if (raw.layout != Layout::Matrix ||
        std::ranges::count(lastRow.tokens, u'0', &Token::blank) > 0 ||
        std::ranges::none_of(lastRow.tokens, &DigitSet::empty, &Token::digits))
        return false;
    const classic::Grid clues = classic::Grid::from(raw.position().clues).value_or(classic::Grid());
    const std::array characters = clues.characters();
    const std::string_view firstRow(characters.data(), 9);
    return (firstRow == "123456789" || firstRow == ".12345678") && !clues.clashes().empty();
}

RawGrid rawGridOf(std::span<Row> rows) {
    Q_ASSERT(!rows.empty());
    const auto firstFilled = std::ranges::find_if_not(rows, &Row::isAllBlank);
    RawGrid raw{.layout = (firstFilled == rows.end() ? rows.front() : *firstFilled).layout,
                .lines = {rows.front().line, rows.back().line},
                .framed = rows.front().framed};
    if (rows.size() == 9 ? !dropMargins(rows)
                         : rows.size() > 9 && std::ranges::any_of(rows, isPadding))
        raw.error = {Cause::LooseGrid, raw.lines.first};
    for (const Row& row : rows)
        if (!raw.error && (rows.size() == 9 || row.tokens.size() != 10))
            raw.error = faultIn(row);
    if (!raw.error && rows.size() != 9)
        raw.error = {Cause::RowsInGrid, raw.lines.first, std::ssize(rows)};
    if (!raw.error && isPattern(rows))
        raw.error = {Cause::Pattern, raw.lines.first};
    if (raw.error) {
        raw.error->cells = readableCells(rows);
        return raw;
    }

    raw.spans.reserve(classic::cellCount);
    for (const Cell cell : classic::allCells) {
        const Row& row = rows[cell.index() / 9];
        const Token& token = row.tokens[cell.column()];
        raw.rows[cell.index() / 9] = row.line;
        raw.cells[cell] = token.digits;
        raw.spans.push_back(token.span);
        if (token.kind == Token::Kind::Entry)
            raw.entered.insert(cell);
        if (token.digits.hasSeveral() && !raw.severalDigitsError)
            raw.severalDigitsError = {Cause::NotACell, row.line, 0, token.text};
    }
    return raw;
}

} // namespace

void GridAssembler::add(Row row) {
    Q_ASSERT(!row.tokens.isEmpty());
    const bool isWholePuzzle = row.tokens.size() == 81;
    const bool isBrokenLine = row.tokens.size() > 40 && !isPadding(row);
    if (!isWholePuzzle && !isBrokenLine) {
        paragraph_.push_back(std::move(row));
        if (paragraph_.size() == longestParagraph)
            endParagraph();
        return;
    }
    finish();
    Rows rows;
    for (qsizetype start = 0; isWholePuzzle && start < 81; start += 9)
        rows.push_back({Tokens(row.tokens.begin() + start, row.tokens.begin() + start + 9),
                        row.line, Layout::Line});
    if (!isWholePuzzle)
        rows.push_back({std::move(row.tokens), row.line, Layout::Line});
    sink_(rawGridOf(rows));
}

void GridAssembler::endParagraph() {
    if (paragraph_.empty())
        return;
    Rows joined = earlier_;
    joined.insert(joined.end(), paragraph_.begin(), paragraph_.end());
    dropBorders(joined);
    if (!earlier_.empty() && joined.size() > (countsColumns(earlier_.front()) ? 10U : 9U))
        emitGrids();
    std::ranges::move(paragraph_, std::back_inserter(earlier_));
    paragraph_.clear();

    joined = earlier_;
    dropBorders(joined);
    if (!joined.empty() && joined.size() >= (surelyHasHeader(joined) ? 10U : 9U))
        emitGrids();
    else if (earlier_.size() >= longestParagraph)
        earlier_ = std::move(joined);
}

void GridAssembler::finish() {
    endParagraph();
    if (!earlier_.empty())
        emitGrids();
}

void GridAssembler::emitGrids() {
    Rows rows = std::exchange(earlier_, {});
    dropBorders(rows);
    LineNumber headerLine = 0;
    const auto top = std::ranges::find_if_not(rows, isPadding);
    if (top != rows.end() && countsColumns(*top) && rows.size() % 9 != 0 && rows.size() > 9) {
        headerLine = top->line;
        rows.erase(rows.begin(), top + 1);
    }
    dropPadding(rows);

    const std::size_t height = rows.size() % 9 == 0 ? 9 : rows.size();
    for (std::size_t first = 0; first < rows.size(); first += height) {
        RawGrid raw = rawGridOf(std::span(rows).subspan(first, height));
        if (first == 0 && headerLine != 0)
            raw.lines.first = headerLine;
        else if (!raw.error && startsWithLabels(raw, rows[first + 8]))
            raw.error = {Cause::RowsInGrid,
                         raw.lines.first,
                         8,
                         {},
                         readableCells(std::span(rows).subspan(first + 1, 8))};
        sink_(std::move(raw));
    }
}

} // namespace lowbit
