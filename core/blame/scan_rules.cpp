// To check a digit, many programs look at the cells of its row, column and box. These rules compare
// the cells that each line has read with the cells that it should have read.

#include "core/blame/box_formulas.h"
#include "core/blame/rules.h"

#include <map>
#include <set>

namespace lowbit {
namespace {

/// A line that reads more cells than this is not checking one digit.
int mostChecked(const Evidence& evidence) {
    return evidence.dimensions.size * 10 / 3;
}

/// The cells that one line has read while the program checked a cell.
struct Scan {
    SourceLine line = 0;
    CellSet cells{};
    PerCell<VisitIndex> visits{}; ///< When each of the cells was last read.
    VisitIndex last = 0;
};

/// Returns whether the call, or a function that called it, was given the position of another blank
/// and not of this cell. MRV checks every blank before it chooses one.
bool isAboutOtherCell(const Evidence& evidence, CallIndex call, Cell cell) {
    const Execution& run = evidence.run;
    std::vector<qint64> numbers;
    for (; call != noIndex && !evidence.isRecursive(call) && run.calls[call].first > 0;
         call = run.calls[call].caller)
        for (const Execution::Change& change :
             run.changesIn(run.calls[call].first - 1, run.calls[call].first))
            if (run.objectOf(change.slot).call == call && change.value.integer())
                numbers.push_back(change.value.number);
    const auto isNamed = [&](Cell one) {
        const auto position = static_cast<int>(evidence.shape.positionOf(one));
        const auto has = [&numbers](int number) { return std::ranges::count(numbers, number) > 0; };
        return (has(one.row()) && has(one.column())) ||
               (has(one.row() + 1) && has(one.column() + 1)) ||
               (position > evidence.dimensions.size && has(position));
    };
    bool namesOther = false;
    for (const Cell blank : evidence.grid.blanks())
        namesOther |= isNamed(blank);
    return namesOther && !isNamed(cell);
}

/// Returns whether the cells are read by a loop over the whole board, which looks for a blank or
/// prints the board.
bool isSweep(const Evidence& evidence, const Scan& scan) {
    const Cell first = scan.cells.first();
    Cell last = first;
    for (const Cell cell : scan.cells)
        last = cell;
    const bool isUnbroken =
        static_cast<int>(evidence.shape.positionOf(last) - evidence.shape.positionOf(first)) + 1 ==
        scan.cells.size();
    const bool endsAtBlank = !evidence.grid[last] && scan.visits[last] == scan.last;
    // All cells of a row but one are more likely a check that stops one cell short.
    return scan.cells.size() > mostChecked(evidence) ||
           (isUnbroken &&
            ((first.row() != last.row() && scan.cells.size() > evidence.dimensions.box) ||
             (endsAtBlank && scan.cells.size() < evidence.dimensions.size - 1)));
}

/// Returns the calls of helper functions that read nearly every cell during the period. Such a
/// function prints or copies the board, even if each of its lines reads only a few cells.
std::set<CallIndex> callsOverWholeBoard(const Evidence& evidence, Period period) {
    const int nearlyAll = evidence.dimensions.cells - evidence.dimensions.size;
    const Execution& run = evidence.run;
    std::map<CallIndex, CellSet> cells;
    for (const Execution::Read& read : run.readsIn(period.first, period.end))
        if (const std::optional<Cell> cell = evidence.board.cellOf(read.slot))
            cells[run.visits[read.visit].call].insert(*cell);
    std::set<CallIndex> calls;
    for (const auto& [call, seen] : cells)
        if (seen.size() >= nearlyAll && !evidence.isRecursive(call) &&
            run.calls[call].first >= period.first && run.calls[call].end <= period.end &&
            evidence.recursionLineOf(call) == 0)
            calls.insert(call);
    return calls;
}

std::vector<Scan> scansFor(const Evidence& evidence, Cell checked) {
    const Execution& run = evidence.run;
    std::map<std::pair<SourceLine, CallIndex>, Scan> byCall;
    for (const Period period : evidence.decisions) {
        const std::set<CallIndex> ignored = callsOverWholeBoard(evidence, period);
        for (const Execution::Read& read : run.readsIn(period.first, period.end)) {
            if (const std::optional<Cell> cell = evidence.board.cellOf(read.slot);
                cell && !ignored.contains(run.visits[read.visit].call)) {
                const VisitIndex reader = evidence.readerOf(read);
                Scan& scan = byCall[{run.lineAt(reader), run.visits[reader].call}];
                scan.cells.insert(*cell);
                scan.last = scan.visits[*cell] = reader;
            }
        }
    }
    std::vector<Scan> scans;
    for (const auto& [place, part] : byCall) {
        // A search call that reads one cell only tests whether that cell is blank.
        if (place.first == 0 || isSweep(evidence, part) ||
            isAboutOtherCell(evidence, place.second, checked) ||
            (part.cells.size() == 1 && evidence.isRecursive(place.second)))
            continue;
        if (scans.empty() || scans.back().line != place.first)
            scans.push_back({place.first});
        scans.back().cells |= part.cells;
        scans.back().last = std::max(scans.back().last, part.last);
        for (const Cell cell : part.cells)
            scans.back().visits[cell] = part.visits[cell];
    }
    std::erase_if(scans,
                  [&](const Scan& scan) { return scan.cells.size() > mostChecked(evidence); });
    std::ranges::sort(scans, std::greater(), &Scan::last);
    return scans;
}

const Execution::Call& callOf(const Evidence& evidence, const Scan& scan) {
    return evidence.run.calls[evidence.run.visits[scan.last].call];
}

/// Returns the lines that compute which cells of the box the scan reads. If the scan has the right
/// rows or the right columns, only the formulas for the other index are returned.
SourceLines formulasOf(const Evidence& evidence, const Scan& scan, Cell cell, VisitIndex visit) {
    const Outline& outline = evidence.outline;
    const Dimensions& dimensions = evidence.dimensions;
    const int box = dimensions.box;
    std::set<int> rows;
    std::set<int> columns;
    for (const Cell read : scan.cells) {
        rows.insert(read.row() - cell.row() / box * box);
        columns.insert(read.column() - cell.column() / box * box);
    }
    const auto isWithinBox = [box](const std::set<int>& offsets) {
        return *offsets.begin() >= 0 && *offsets.rbegin() < box;
    };
    const QString& text = outline.text(scan.line);
    for (const QString& name : Outline::namesIn(text)) {
        if (const QStringList indexes = indexesAfter(name, text);
            indexes.size() == 2 && isWithinBox(rows) != isWithinBox(columns)) {
            const int position = isWithinBox(rows) ? cell.column() : cell.row();
            return boxFormulasOf(evidence, {{scan.line, indexes[isWithinBox(rows) ? 1 : 0]}}, visit,
                                 Cell(position, position));
        }
    }
    // If the scan reads the mirror image of the box, its two indexes are probably swapped.
    const int mirrored = dimensions.boxOf(Cell(cell.column(), cell.row()));
    bool isMirrored = mirrored != dimensions.boxOf(cell);
    for (const Cell read : scan.cells)
        isMirrored &= dimensions.boxOf(read) == mirrored;
    return joined(
        {{isMirrored ? scan.line : 0}, boxFormulasOf(evidence, {{scan.line, text}}, visit, cell)});
}

std::optional<Suspicion> findWrongCells(const Evidence& evidence, const std::vector<Scan>& scans,
                                        Candidate candidate) {
    for (const Scan& scan : scans) {
        const CellSet foreign =
            scan.cells - evidence.shape.peersOf(candidate.cell) - CellSet{candidate.cell};
        const CellSet blocking = foreign & evidence.grid.cellsWith(candidate.digit);
        const bool isClash = evidence.mistake.kind == Mistake::Kind::Clash;
        if (isClash ? foreign.empty() : blocking.empty())
            continue;
        const Cell seen = (blocking.empty() ? foreign : blocking).first();
        const SourceLines uses = joined({{scan.line}, evidence.outline.loopsAround(scan.line)});
        SourceLines formulas = formulasOf(evidence, scan, candidate.cell, scan.visits[seen]);
        // The run does not show where every value comes from, for example in a list comprehension.
        if (std::ranges::none_of(formulas, std::identity()))
            formulas = boxFormulasBefore(evidence, scan.line);
        return Suspicion{Certainty::Proven,
                         {.cause = Blame::Cause::WrongCells,
                          .lines = joined({formulas, uses, {callOf(evidence, scan).callLine}}),
                          .line = scan.line,
                          .candidate = candidate,
                          .otherCell = seen}};
    }
    return std::nullopt;
}

/// Returns the line that asks whether the digit may be placed.
SourceLine lineThatAsks(const Evidence& evidence, const Scan& scan) {
    const Execution& run = evidence.run;
    CallIndex call = run.visits[scan.last].call;
    SourceLine line = 0;
    for (; call != noIndex && !evidence.isRecursive(call) && run.calls[call].end != noIndex;
         call = run.calls[call].caller)
        line = run.calls[call].callLine;
    return line;
}

/// Explains a clash with a cell that the scan has read.
Suspicion blameIgnoredScan(const Evidence& evidence, const Scan& scan, Blame blame) {
    const Execution& run = evidence.run;
    const VisitIndex visit = scan.visits[*blame.otherCell];
    const Execution::Call& check = run.calls[run.visits[visit].call];
    const SourceLine next = run.lineAt(visit + 1);
    const SourceLines callers{check.callLine, lineThatAsks(evidence, scan),
                              evidence.outline.conditionOf(run.lineAt(evidence.wrong))};
    const bool hasReturned = check.end != noIndex && check.end <= visit + 3;
    const bool hasNoticed =
        !evidence.outline.isCondition(scan.line) || evidence.outline.isInside(next, scan.line);
    blame.cause = Blame::Cause::CheckIgnored;
    blame.line = scan.line;
    blame.lines = hasReturned && evidence.outline.isCondition(scan.line)
                      ? joined({callers, {check.returnLine}})
                  : hasNoticed ? joined({{check.returnLine, scan.line}, callers})
                               : joined({{scan.line}, callers});
    return {hasReturned || hasNoticed ? Certainty::Likely : Certainty::Possible, blame};
}

/// Explains a clash with a cell that the scan of its unit has not read.
Suspicion blameShortScan(const Evidence& evidence, const Scan& scan, Blame blame) {
    const SourceLines loops = evidence.outline.loopsAround(scan.line);
    const SourceLine returnLine = callOf(evidence, scan).returnLine;
    const bool leavesLoop = !loops.empty() && evidence.outline.isInside(returnLine, loops.back()) &&
                            !evidence.isRecursive(evidence.run.visits[scan.last].call);
    // A loop that is one round short is found by findWrongLoopBound(), so the formulas come first.
    blame.cause = Blame::Cause::CellNotChecked;
    blame.lines = joined({{leavesLoop ? returnLine : 0},
                          formulasOf(evidence, scan, blame.candidate->cell, scan.last),
                          loops,
                          {scan.line}});
    blame.line = scan.line;
    blame.count = (scan.cells & evidence.shape.cellsOf(*blame.unit)).size();
    return {leavesLoop ? Certainty::Proven : Certainty::Likely, blame};
}

/// Explains a clash in a unit that no scan covers.
Suspicion blameMissingScan(const Evidence& evidence, const std::vector<Scan>& scans, Blame blame) {
    const Scan& latest = scans.front();
    const Execution::Call& check = callOf(evidence, latest);
    const SourceLine asking = lineThatAsks(evidence, latest);
    SourceLines calls;
    for (const Scan& scan : scans)
        if (callOf(evidence, scan).function != check.function)
            calls = {callOf(evidence, scan).callLine, check.callLine};
    // The check of a row usually stands next to the check of a column.
    const Cell cell = blame.candidate->cell;
    const auto twin = std::ranges::find_if(scans, [&](const Scan& scan) {
        return scan.cells.size() >= evidence.dimensions.size - 1 &&
               (evidence.shape.cellsOf(Unit::row(cell.row())).containsAll(scan.cells) ||
                evidence.shape.cellsOf(Unit::column(cell.column())).containsAll(scan.cells));
    });
    blame.cause = Blame::Cause::UnitNotChecked;
    blame.lines = !calls.empty() ? joined({calls, {asking}})
                  : asking == 0 || scans.size() == 1
                      ? SourceLines{latest.line, check.returnLine, asking}
                  : twin != scans.end() && blame.unit != evidence.shape.boxOf(cell)
                      ? SourceLines{twin->line, check.returnLine, latest.line, asking}
                      : SourceLines{check.returnLine, latest.line, asking};
    blame.line = blame.lines.front();
    return {Certainty::Likely, blame};
}

Suspicion explainClash(const Evidence& evidence, const std::vector<Scan>& scans) {
    const Cell cell = evidence.mistake.candidate->cell;
    const Cell other = *evidence.mistake.other;
    Blame blame{.candidate = evidence.mistake.candidate, .otherCell = other};
    for (const Scan& scan : scans)
        if (scan.cells.contains(other))
            return blameIgnoredScan(evidence, scan, blame);

    for (const Unit unit : evidence.shape.unitsOf(cell)) {
        if (!evidence.shape.cellsOf(unit).contains(other))
            continue;
        CellSet ownCells =
            evidence.shape.cellsOf(unit); // The cells that no other unit of `cell` has.
        for (const Unit crossing : evidence.shape.unitsOf(cell))
            if (crossing != unit)
                ownCells -= evidence.shape.cellsOf(crossing);
        const auto isOfUnit = [&](const Scan& scan) {
            return scan.cells.intersects(ownCells) ||
                   (scan.cells.size() < evidence.dimensions.size - 1 &&
                    evidence.shape.cellsOf(unit).containsAll(scan.cells));
        };
        const auto scan = std::ranges::find_if(scans, isOfUnit);
        if (!blame.unit || scan != scans.end())
            blame.unit = unit;
        if (scan != scans.end())
            return blameShortScan(evidence, *scan, blame);
    }
    return blameMissingScan(evidence, scans, blame);
}

} // namespace

std::optional<Suspicion> findFaultInScans(const Evidence& evidence) {
    const Mistake& mistake = evidence.mistake;
    if (!mistake.candidate)
        return std::nullopt;
    const std::vector<Scan> scans = scansFor(evidence, mistake.candidate->cell);
    if (const std::optional<Suspicion> found = findWrongCells(evidence, scans, *mistake.candidate))
        return found;
    if (mistake.kind != Mistake::Kind::Clash || scans.empty())
        return std::nullopt;
    return explainClash(evidence, scans);
}

} // namespace lowbit
