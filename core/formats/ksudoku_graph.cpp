#include "core/formats/ksudoku_graph.h"

#include <algorithm>

namespace lowbit {
namespace {

/// Returns the cells of each unit that is not a row or a column.
std::vector<CellSet> unitsBesidesLines(const Board& board) {
    std::vector<CellSet> units;
    for (const Unit unit : board.units())
        if (!unit.isLine())
            units.push_back(board.cellsOf(unit));
    return units;
}

} // namespace

KSudokuGraph::KSudokuGraph(const QXmlStreamAttributes& graph)
    : size_(graph.value("order").toInt()),
      name_(graph.value(graph.hasAttribute("specific-type") ? "specific-type" : "type").toString()),
      listsUnits_(graph.value("type") == u"custom") {
    const auto is = [&](const char* key, int value) {
        return !graph.hasAttribute(key) || graph.value(key).toInt() == value;
    };
    isOneSquare_ = is("sizeX", size_) && is("sizeY", size_) && is("sizeZ", 1) &&
                   graph.value("type") != u"roxdoku";
}

void KSudokuGraph::addGroups(const QXmlStreamAttributes& groups) {
    hasBoxes_ |= groups.value("withblocks") != u"0";
}

void KSudokuGraph::addClique(QStringView text) {
    std::vector<int>& indices = cliques_.emplace_back();
    for (const QString& number : text.toString().simplified().split(u' '))
        indices.push_back(number.toInt());
}

std::optional<Board> KSudokuGraph::board() const {
    // The cages of these two are not among the cliques.
    if (!isOneSquare_ || name_ == u"KillerSudoku" || name_ == u"Mathdoku")
        return std::nullopt;
    if (listsUnits_ && !cliques_.empty())
        return boardWithCliques();
    if (name_ == u"XSudoku")
        return Board::of(size_, Rules::Diagonal);
    return name_ == u"Plain" || name_ == u"sudoku" || hasBoxes_ ? Board::of(size_) : std::nullopt;
}

std::optional<Board> KSudokuGraph::boardWithCliques() const {
    const std::optional<Board> plain =
        Board::of(size_) ? Board::of(size_) : Board::of(size_, Rules::Jigsaw);
    if (!plain)
        return std::nullopt;
    std::vector<CellSet> units = hasBoxes_ ? unitsBesidesLines(*plain) : std::vector<CellSet>();
    for (const std::vector<int>& clique : cliques_) {
        if (std::ranges::min(clique) < 0 || std::ranges::max(clique) >= size_ * size_)
            return std::nullopt;
        CellSet cells;
        for (const int index : clique)
            cells.insert(cellByColumns(index, *plain));
        units.push_back(cells);
    }
    // Older files list the rows and the columns as cliques too.
    for (const Unit unit : plain->units())
        if (unit.isLine() && units.size() >= static_cast<std::size_t>(size_) + 1)
            if (const auto line = std::ranges::find(units, plain->cellsOf(unit));
                line != units.end())
                units.erase(line);

    for (const Rules rules : {Rules::Classic, Rules::Diagonal, Rules::Windoku})
        if (std::optional<Board> board = Board::of(size_, rules);
            board && std::ranges::is_permutation(units, unitsBesidesLines(*board)))
            return board;
    Board::Regions regions;
    for (const Cell cell : plain->cells())
        regions.push_back(static_cast<std::uint8_t>(
            std::ranges::find_if(units, [cell](CellSet unit) { return unit.contains(cell); }) -
            units.begin()));
    std::optional<Board> board = Board::jigsaw(regions);
    return board && std::ssize(units) == size_ && board->regionFaults().empty() ? board
                                                                                : std::nullopt;
}

Record KSudokuGraph::recordOf(QStringView values, LineNumber line) const {
    using enum ReadError::Cause;
    const std::optional<Board> known = board();
    if (!known && isOneSquare_ && size_ > largestSize)
        return Record::unreadable({OtherSize, line, size_});
    if (!known) {
        const QString name = name_.toLower();
        return Record::unreadable({NotClassic, line, 0,
                                   name == u"killersudoku" ? "killer"
                                   : name == u"jigsaw"     ? name_
                                                           : name});
    }
    if (values.size() != std::ssize(known->cells()))
        return Record::unreadable({CellsInLine, line, values.size(), {}, {}, size_});
    Grid clues(known->withSymbols(Symbols::Letters)); // KSudoku shows a large board in letters.
    for (int index = 0; index < values.size(); ++index) {
        const int digit = values[index].unicode() - u'a';
        if (digit >= 1 && digit <= size_)
            clues.set(cellByColumns(index, *known), Digit(digit));
        else if (values[index] != u'_')
            return Record::unreadable({NotACell, line, 0, values[index]});
    }
    return {.puzzle = {{clues}}, .statesRules = true};
}

} // namespace lowbit
