// Reads grids of any size that are written as lists in program code or JSON. Each innermost list,
// and each quoted string of cells, is a row or a whole grid.

#include "core/formats/code_scanner.h"
#include "core/formats/other_boards.h"
#include "core/formats/written_cells.h"

#include <algorithm>

namespace lowbit {
namespace {

class ListScanner {
public:
    explicit ListScanner(const BoardHints& hints) : hints_(hints) {}

    /// Returns false if the line shows that the lists are not grids of another size.
    bool scan(const TextLine& line) {
        // Matches a comment, a quoted string, a word, or one character of punctuation.
        static const QRegularExpression piece(
            R"((?://|#|%).*|/\*.*?\*/|"[^"]*"|'[^']*'|[\w.*?-]+|[\[\]{}():=;])");
        for (auto match = piece.globalMatch(line.plain()); match.hasNext() && isGood_;) {
            const QRegularExpressionMatch found = match.next();
            take(line,
                 QStringView(line.plain()).sliced(found.capturedStart(), found.capturedLength()));
        }
        return isGood_;
    }
    /// Whether a grid or its list has begun, and has not ended yet.
    bool isInGrid() const { return !rows_.empty() || (isInList_ && !list_.empty()); }
    bool isInBrackets() const { return depth_ > 0; }
    std::vector<Reading::Result>& grids() { return grids_; }

private:
    void take(const TextLine& line, QStringView text) {
        const QChar first = text.front();
        if (opensList(first)) {
            list_.clear();
            isInList_ = true;
            isGood_ = ++depth_ <= deepestNesting;
        } else if (QStringView(u"]})").contains(first)) {
            const bool endsRows = !std::exchange(isInList_, false) || list_.empty() || hasRowEnds_;
            endList();
            if (--depth_ <= 0 || endsRows)
                endRows();
        } else if (first == u';') { // MATLAB ends a row in this way.
            hasRowEnds_ |= !list_.empty();
            endList();
        } else if (first == u':' || first == u'=') { // The brackets hold named values, not cells.
            list_.clear();
            isInList_ = false;
            rows_.resize(rows_.size() - (std::exchange(endsInString_, false) ? 1 : 0));
        } else if (!QStringView(u"/#%").contains(first)) {
            takeElement(line, contentOfField(text));
            return;
        }
        endsInString_ = false;
    }

    void takeElement(const TextLine& line, QStringView text) {
        constexpr qsizetype longestName = 40;
        const WrittenCell cell = WrittenCell::in(line, text);
        endsInString_ = isInList_ && cell.kind == WrittenCell::Kind::Other && text.size() >= 4;
        if (endsInString_)
            rows_.push_back(charactersIn(line, text));
        else if (isInList_)
            list_.push_back(cell);
        // The string may be a puzzle, which another layout must read.
        isGood_ =
            text.size() <= longestName || (endsInString_ && text.size() != classic::cellCount);
    }

    void endList() {
        constexpr std::size_t fewestCells = 4; // A shorter list is an array's size or an index.
        isGood_ = list_.size() != 9;
        if (list_.size() >= fewestCells)
            rows_.push_back(list_);
        list_.clear();
    }

    /// The collected lists are either the rows of one grid, or each is a whole grid.
    void endRows() {
        hasRowEnds_ = false;
        const std::vector<WrittenCells> rows = std::exchange(rows_, {});
        WrittenCells cells;
        for (const WrittenCells& row : rows)
            if (row.size() == rows.size())
                cells.insert(cells.end(), row.begin(), row.end());
        if (isGood_ && !rows.empty() && (cells.size() != rows.size() * rows.size() || !add(cells)))
            isGood_ = std::ranges::all_of(rows, [this](const auto& row) { return add(row); });
    }

    bool add(const WrittenCells& cells) {
        std::optional<SizedGrid> grid = sizedGridOf(cells, Layout::Array, hints_);
        if (!grid)
            return false;
        if (!grid->error && grid->regions.empty()) {
            hints_.lastSize = grid->puzzle.position.board().size();
            hints_.lastSymbols = grid->puzzle.position.board().symbols();
        }
        grids_.emplace_back(std::move(*grid));
        return true;
    }

    BoardHints hints_;
    WrittenCells list_;              ///< The cells since the last opening bracket.
    std::vector<WrittenCells> rows_; ///< The finished lists that are not part of a grid yet.
    std::vector<Reading::Result> grids_;
    int depth_ = 0;
    bool isInList_ = false;
    bool hasRowEnds_ = false;
    bool endsInString_ =
        false; ///< The last of `rows_` is a string, which may turn out to be a key.
    bool isGood_ = true;
};

} // namespace

Reading readSizedArray(Lines& lines, const BoardHints& hints) {
    constexpr std::size_t mostLinesBeforeAGrid = 30;
    constexpr std::size_t mostLines = 5000;
    if (std::ranges::none_of(lines.first().plain(), opensList))
        return {};
    ListScanner lists(hints);
    Reading reading;
    do {
        const TextLine* line = lines.at(reading.roles.size());
        if (line == nullptr || !lists.scan(*line) ||
            reading.roles.size() > (lists.isInGrid() ? mostLines : mostLinesBeforeAGrid))
            return {};
        reading.take(1,
                     lists.isInGrid() || !lists.grids().empty() ? LineRole::Row : LineRole::Code);
    } while (lists.isInBrackets() && (lists.isInGrid() || lists.grids().empty()));
    reading.results = std::move(lists.grids());
    return reading.results.empty() ? Reading{} : reading;
}

} // namespace lowbit
