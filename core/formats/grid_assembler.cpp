#include "core/formats/grid_assembler.h"

#include <algorithm>
#include <span>

namespace lowbit {
namespace {

using Rows = std::vector<Row>;
using Cause = ReadError::Cause;

/// Bounds the memory for a long run of grids with nothing between them.
constexpr std::size_t longestParagraph = 9000;

bool isPadding(const Row& row) {
    return std::ranges::all_of(row.tokens, &Token::isEmptyField);
}

/// "---|---|---" is an empty row in a grid that spells its blanks so, and a border in any other.
void dropBorders(Rows& rows) {
    QString blanks;
    for (const Row& row : rows)
        if (!row.isAllBlank())
            for (const Token& token : row.tokens)
                if (token.kind == Token::Kind::Blank && !blanks.contains(token.blank))
                    blanks += token.blank;
    const bool isEmptyGrid = rows.size() == 9 && std::ranges::all_of(rows, &Row::isAllBlank);
    std::erase_if(rows, [&](const Row& row) {
        const QChar blank = row.tokens.front().blank;
        const bool drawsLines = QStringView(u"-_*").contains(blank) ||
                                (blank == u'.' && !blanks.isEmpty() && rows.size() % 9 != 0);
        return row.isAllBlank() && drawsLines && !blanks.contains(blank) && !isEmptyGrid;
    });
}

char numeralOf(const Token& token) {
    if (token.kind == Token::Kind::Digits && !token.digits.hasSeveral())
        return token.digits.lowest().character();
    return token.blank == u'0' ? '0' : '?';
}

/// People label from 1, and programs from 0.
bool areLabels(std::string_view numerals) {
    return numerals == "123456789" || numerals == "012345678";
}

bool countsColumns(const Row& row) {
    std::string numerals;
    for (const Token& token : row.tokens)
        if (numeralOf(token) != '?')
            numerals += numeralOf(token);
    return areLabels(numerals);
}

/// A grid can start with 1 to 9 too, but then no digit below stands in the column of its number.
bool surelyHasHeader(const Rows& rows) {
    return countsColumns(rows.front()) &&
           std::any_of(rows.begin() + 1, rows.end(), [](const Row& row) {
               const qsizetype labels = row.tokens.size() - 9;
               for (const Digit digit : DigitSet::all())
                   if (labels >= 0 &&
                       row.tokens[labels + digit.value() - 1].digits == DigitSet{digit})
                       return true;
               return false;
           });
}

/// Drops a spreadsheet's empty rows where that leaves whole grids, and leaves no doubt which.
void dropPadding(Rows& rows) {
    const auto filled =
        rows.size() - static_cast<std::size_t>(std::ranges::count_if(rows, isPadding));
    const bool doubleSpaced = rows.size() == 18 && filled == 9;
    if (filled == 0 ? rows.size() != 9
                    : filled % 9 == 0 && (rows.size() % 9 != 0 || doubleSpaced)) {
        std::erase_if(rows, isPadding);
        return;
    }
    if (filled == 0)
        return;

    Rows trimmed(std::ranges::find_if_not(rows, isPadding),
                 std::find_if_not(rows.rbegin(), rows.rend(), isPadding).base());
    Rows unspaced;
    for (std::size_t index = 0; index < rows.size(); ++index)
        if (index % 10 != 9 || !isPadding(rows[index]))
            unspaced.push_back(rows[index]);
    const bool spacedByOne = rows.size() - unspaced.size() == rows.size() / 10;
    if (trimmed.size() == 9)
        rows = std::move(trimmed);
    else if (spacedByOne && unspaced.size() % 9 == 0 && !isPadding(rows.front()))
        rows = std::move(unspaced);
}

/// Trims rows of one width to their nine cells. Fails if padding hides which nine those are.
bool dropMargins(std::span<Row> rows) {
    const qsizetype width = std::ranges::max(rows, {}, [](const Row& row) {
                                return isPadding(row) ? 0 : row.tokens.size();
                            }).tokens.size();
    for (Row& row : rows)
        if (isPadding(row))
            row.tokens.resize(width);
    if (width <= 9 ||
        !std::ranges::all_of(rows, [&](Row& row) { return row.tokens.size() == width; }))
        return true;

    const auto isEmpty = [&](qsizetype column) {
        return std::ranges::all_of(rows,
                                   [&](Row& row) { return row.tokens[column].isEmptyField(); });
    };
    const auto isLabels = [&](qsizetype column) {
        std::string numerals;
        for (const Row& row : rows)
            if (row.tokens[column].kind != Token::Kind::Label)
                numerals += numeralOf(row.tokens[column]);
        return numerals.empty() || areLabels(numerals);
    };
    qsizetype first = 0;
    qsizetype end = width;
    while (end - first > 9 && isEmpty(end - 1))
        --end;
    if (end < width && end - first == 9 && isEmpty(first) && isEmpty(end - 1))
        return false;
    while (end - first > 9 && isEmpty(first))
        ++first;
    if (end - first > 9 && isLabels(first))
        ++first;
    if (end - first > 9 && isLabels(end - 1))
        --end;
    for (Row& row : rows)
        row.tokens = Tokens(row.tokens.begin() + first, row.tokens.begin() + end);
    return true;
}

std::optional<ReadError> faultIn(const Row& row) {
    const qsizetype cells = row.tokens.size();
    if (cells != 9)
        return ReadError{cells > 18 ? Cause::CellsInLine : Cause::CellsInRow, row.line, cells};
    for (const Token& token : row.tokens)
        if (!token.isCell())
            return ReadError{Cause::NotACell, row.line, 0, token.text};
    return std::nullopt;
}

Block blockOf(std::span<Row> rows) {
    const auto telling = std::ranges::find_if_not(rows, &Row::isAllBlank);
    Block block{.layout = (telling == rows.end() ? rows.front() : *telling).layout,
                .lines = {rows.front().line, rows.back().line},
                .framed = rows.front().framed};
    if (rows.size() == 9 ? !dropMargins(rows)
                         : rows.size() > 9 && std::ranges::any_of(rows, isPadding))
        block.error = {Cause::LooseGrid, block.lines.first};
    for (const Row& row : rows)
        if (!block.error && (rows.size() == 9 || row.tokens.size() != 10))
            block.error = faultIn(row);
    if (!block.error && rows.size() != 9)
        block.error = {Cause::RowsInGrid, block.lines.first, std::ssize(rows)};
    if (block.error)
        return block;

    for (const Cell cell : allCells) {
        const Row& row = rows[cell.index() / 9];
        const Token& token = row.tokens[cell.column()];
        block.cells[cell] = token.digits;
        if (token.kind == Token::Kind::Entry)
            block.entered.insert(cell);
        if (token.digits.hasSeveral() && !block.firstMarks)
            block.firstMarks = {Cause::NotACell, row.line, 0, token.text};
    }
    return block;
}

} // namespace

void GridAssembler::add(Row row) {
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
    sink_(blockOf(rows));
}

void GridAssembler::endParagraph() {
    if (paragraph_.empty())
        return;
    Rows joined = earlier_;
    joined.insert(joined.end(), paragraph_.begin(), paragraph_.end());
    dropBorders(joined);
    if (!earlier_.empty() && joined.size() > (countsColumns(earlier_.front()) ? 10U : 9U))
        settle();
    std::ranges::move(paragraph_, std::back_inserter(earlier_));
    paragraph_.clear();

    joined = earlier_;
    dropBorders(joined);
    if (!joined.empty() && joined.size() >= (surelyHasHeader(joined) ? 10U : 9U))
        settle();
    else if (earlier_.size() >= longestParagraph)
        earlier_ = std::move(joined);
}

void GridAssembler::finish() {
    endParagraph();
    if (!earlier_.empty())
        settle();
}

void GridAssembler::settle() {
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
        Block block = blockOf(std::span(rows).subspan(first, height));
        if (first == 0 && headerLine != 0)
            block.lines.first = headerLine;
        sink_(std::move(block));
    }
}

} // namespace lowbit
