#include "ui/code/bit_table.h"

#include "core/search/reason.h"
#include "core/wording/board_text.h"
#include "core/wording/search_text.h"

namespace lowbit {
namespace {

using Row = BitTable::Row;

/// Returns a row with the lowest bits of the value. The value may be negative, as in -x.
Row rowFor(const QString& label, int value) {
    return {label, static_cast<std::uint16_t>(value), QString::number(value)};
}

/// Returns a name of the unit that is short enough for a row's label.
QString labelOf(Unit unit) {
    return unit.kind() == Unit::Kind::Diagonal
               ? BitTable::tr("diagonal %1").arg(unit.position() == 0 ? "\\" : "/")
               : BoardText::name(unit);
}

Row resultOf(Row row) {
    row.isResult = true;
    return row;
}

Row stressed(Row row) {
    row.stressed = row.bits;
    return row;
}

} // namespace

BitTable BitTable::ofCell(const Search& search, Cell cell) {
    BitTable table{.board = search.board()};
    for (const Unit unit : table.board.unitsOf(cell))
        table.rows.push_back(rowFor((table.rows.empty() ? "" : "& ") + labelOf(unit),
                                    search.masks().freeIn(unit).mask()));
    if (const DigitSet excluded = search.masks().excludedFrom(cell); !excluded.empty())
        table.rows.push_back(rowFor("& " + tr("given"), (table.board.digits() - excluded).mask()));
    table.rows.push_back(
        resultOf(rowFor("= " + BoardText::name(cell), search.masks().candidates(cell).mask())));
    return table;
}

BitTable BitTable::ofLowbit(DigitSet x, const Board& board) {
    const int mask = x.mask();
    return {.board = board,
            .rows = {rowFor("x", mask), rowFor("~x", ~mask), rowFor("-x = ~x + 1", -mask),
                     resultOf(stressed(rowFor("x & -x", mask & -mask)))}};
}

/// Shows how the search computed the mask of candidates for its next placement. `x` is the mask of
/// the candidates that have not been tried yet.
BitTable BitTable::ofCandidates(const Search& search, std::uint16_t x) {
    const Node& node = search.pending();
    BitTable table{.board = search.board(), .holdsPlaces = true};
    if (const std::optional<Unit> unit = node.unit()) {
        int empty = 0;
        for (int place = 0; place < table.board.size(); ++place)
            if (!search
                     .masks()[table.board.cellsInOrder(*unit).at(static_cast<std::size_t>(place))])
                empty |= 1 << place;
        table.rows = {
            rowFor(tr("empty"), empty),
            rowFor(tr("can be %1").arg(BoardText::name(node.digit(), table.board)), node.mask()),
            {}};
    } else {
        table = ofCell(search, node.cell());
        if (search.strategy() == Strategy::ArcConsistency && node.mask() != table.rows.back().bits)
            table.rows.insert(table.rows.end() - 1, rowFor("& " + tr("arcs"), node.mask()));
    }
    table.rows.back() = resultOf(rowFor(x == node.mask() ? "= x" : tr("x, untried"), x));
    table.rows.back().struck = node.mask() ^ x;
    return table;
}

/// Shows what the strategy has chosen to work on: a cell, or a digit that needs a place in a unit.
/// The rows below show the cells that the strategy could have chosen instead.
BitTable BitTable::ofContenders(const Search& search) {
    const bool byPeers =
        search.strategy() == Strategy::Degree || search.strategy() == Strategy::Lcv;
    const Node& node = search.pending();
    BitTable table{.board = search.board(), .valuesHeading = byPeers ? tr("peers") : tr("count")};
    if (node.unit()) {
        table.bitsHeading = tr("candidates");
        table.rows.push_back(stressed({.label = SearchText::constraint(node, table.board),
                                       .bits = node.mask(),
                                       .value = QString::number(node.count()),
                                       .holdsPlaces = true}));
    }
    for (const RankedCell& ranked : rankedCellsOf(search)) {
        const QString count = QString::number(ranked.candidates.size());
        const Row row{BoardText::name(ranked.cell), ranked.candidates.mask(),
                      byPeers ? QString::number(ranked.emptyPeers) : count};
        if (!node.unit() && node.cell() == ranked.cell)
            table.rows.insert(table.rows.begin(), resultOf(stressed(row)));
        else
            table.rows.push_back(row);
    }
    table.rows.resize(std::min(table.rows.size(), table.maxRows()));
    return table;
}

/// Shows how a placement clears the digit's bit in the masks of the cell's units, or how an
/// undo sets that bit again.
BitTable BitTable::ofPlacement(const Search& search, const Step& step) {
    const std::uint16_t bit = DigitSet{step.digit}.mask();
    BitTable table{.board = search.board()};
    table.rows = {
        stressed(rowFor(tr("digit %1").arg(BoardText::name(step.digit, table.board)), bit))};
    for (const Unit unit : table.board.unitsOf(step.cell)) {
        Row& row =
            table.rows.emplace_back(rowFor(labelOf(unit), search.masks().freeIn(unit).mask()));
        (step.kind == Step::Kind::Place ? row.struck : row.stressed) = bit;
    }
    return table;
}

/// Adds the rows that show how the next candidate is picked from the mask `x`. Usually that is x &
/// -x, the lowest set bit. If `inFull` is true, the intermediate values are shown too.
void BitTable::addLowbit(const Search& search, std::uint16_t x, bool inFull) {
    const Node& node = search.pending();
    const std::uint16_t bit = node.mask(node.tried(), node.tried() + 1);
    if (search.strategy() != Strategy::Lcv && !node.isReordered()) {
        if (inFull)
            rows.push_back(rowFor("~x", ~x));
        // A Sukaku's allowed digits, and arc consistency, take an extra row. The row for -x is left
        // out if the table would otherwise have more than maxRows rows.
        if (rows.size() + 1 < maxRows())
            rows.push_back(rowFor(inFull ? "-x = ~x + 1" : "& -x", -x));
        rows.push_back(resultOf(stressed(rowFor("x & -x", x & -x))));
        return;
    }
    for (std::size_t turn = node.tried();
         inFull && !node.isReordered() && turn < node.count() && rows.size() + 1 < maxRows();
         ++turn)
        rows.push_back(rowFor(tr("costs %1").arg(search.masks().costOf(node.candidate(turn))),
                              node.mask(turn, turn + 1)));
    rows.push_back(resultOf(stressed(rowFor("bit", bit))));
}

BitTable BitTable::ofStep(const Moment& moment) {
    const Search& search = moment.search();
    const Node& node = search.pending();
    if (search.atSolution() || search.outcome() == Outcome::ClashingClues)
        return ofLine(moment, linesOf(moment).front());
    BitTable table = ofCandidates(search, node.mask(node.tried()));
    if (!node.isExhausted())
        table.addLowbit(search, node.mask(node.tried()), false);
    return table;
}

BitTable BitTable::ofLog(const Search& search) {
    const Node& node = search.pending();
    if (search.outcome() == Outcome::Solved)
        return {.board = search.board()};
    return node.unit() ? ofCandidates(search, node.mask()) : ofCell(search, node.cell());
}

BitTable BitTable::ofLine(const Moment& moment, Line line) {
    const Search& search = moment.search();
    const Call call = callStack(moment, line).back();
    const std::optional<Step> step = moment.lastStep();
    if (!call.node)
        return {.board = search.board()};
    const std::uint16_t x = call.x().value_or(0);
    const std::uint16_t bit = call.bit().value_or(0);
    BitTable table{.board = search.board(), .holdsPlaces = call.node->unit().has_value()};
    switch (line.phase) {
    case Phase::Start:
    case Phase::Choose:
    case Phase::Check:
        return ofContenders(search);
    case Phase::Mask:
    case Phase::Loop:
    case Phase::Fail:
        return ofCandidates(search, x);
    case Phase::Lowbit:
        table.rows = {rowFor("x", x)};
        table.addLowbit(search, x, true);
        return table;
    case Phase::Drop:
        table.rows = {rowFor(tr("x before"), x | bit), stressed(rowFor("− bit", bit)),
                      resultOf(rowFor("= x", x))};
        table.rows.back().struck = bit;
        return table;
    case Phase::Place:
    case Phase::Recurse:
    case Phase::Undo:
        break;
    }
    Q_ASSERT(step); // Place, Recurse and Undo never run before the first step.
    return ofPlacement(search, *step);
}

std::size_t BitTable::maxRows() const {
    std::size_t units = 0;
    for (const Cell cell : board.cells())
        units = std::max(units, board.unitsOf(cell).size());
    return units + 3; // The rows of the units are followed by x, -x and x & -x.
}

QString BitTable::nameOfBit(int bit) const {
    return holdsPlaces ? QString::number(bit + 1) : BoardText::name(Digit(bit + 1), board);
}

QString BitTable::spoken() const {
    QStringList parts;
    for (const Row& row : rows) {
        QStringList names;
        for (int bit = 0; bit < board.size(); ++bit)
            if ((row.bits >> bit & 1) != 0)
                names << (row.holdsPlaces ? QString::number(bit + 1) : nameOfBit(bit));
        parts << row.label + ": " + (names.isEmpty() ? tr("none") : BoardText::list(names));
    }
    return parts.join("; ");
}

} // namespace lowbit
