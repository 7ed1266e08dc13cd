// To check a digit, many programs look at the cells of its row, column and box. These rules compare
// the cells that each line has read with the cells that it should have read.

#include "core/blame/rules.h"

#include <map>

namespace lowbit {
namespace {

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
    const auto isNamed = [&numbers](Cell one) {
        const auto has = [&numbers](int number) { return std::ranges::count(numbers, number) > 0; };
        return (has(one.row()) && has(one.column())) ||
               (has(one.row() + 1) && has(one.column() + 1)) ||
               (one.index() > 9 && has(static_cast<int>(one.index())));
    };
    bool namesOther = false;
    for (const Cell blank : evidence.grid.blanks())
        namesOther |= isNamed(blank);
    return namesOther && !isNamed(cell);
}

/// Returns whether the cells are read by a loop over the whole board, which looks for a blank or
/// prints the board.
bool isSweep(const Evidence& evidence, const Scan& scan) {
    constexpr int mostChecked = 30;
    const Cell first = scan.cells.first();
    Cell last = first;
    for (const Cell cell : scan.cells)
        last = cell;
    const bool isUnbroken = static_cast<int>(last.index() - first.index()) + 1 == scan.cells.size();
    const bool endsAtBlank = !evidence.grid[last] && scan.visits[last] == scan.last;
    return scan.cells.size() > mostChecked ||
           (isUnbroken && (first.row() != last.row() || (endsAtBlank && scan.cells.size() < 9)));
}

std::vector<Scan> scansFor(const Evidence& evidence, Cell checked) {
    const Execution& run = evidence.run;
    std::map<std::pair<SourceLine, CallIndex>, Scan> byCall;
    for (const Period period : evidence.decisions) {
        for (const Execution::Read& read : run.readsIn(period.first, period.end)) {
            if (const std::optional<Cell> cell = evidence.board.cellOf(read.slot)) {
                Scan& scan = byCall[{run.lineAt(read.visit), run.visits[read.visit].call}];
                scan.cells.insert(*cell);
                scan.last = scan.visits[*cell] = read.visit;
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
    std::ranges::sort(scans, std::greater(), &Scan::last);
    return scans;
}

const Execution::Call& callOf(const Evidence& evidence, const Scan& scan) {
    return evidence.run.calls[evidence.run.visits[scan.last].call];
}

Finds findWrongCells(const Evidence& evidence, const std::vector<Scan>& scans,
                     Candidate candidate) {
    for (const Scan& scan : scans) {
        const CellSet foreign = scan.cells - peersOf(candidate.cell) - CellSet{candidate.cell};
        const CellSet blocking = foreign & evidence.grid.cellsWith(candidate.digit);
        const bool isClash = evidence.mistake.kind == Mistake::Kind::Clash;
        if (isClash ? foreign.empty() : blocking.empty())
            continue;
        const Cell seen = (blocking.empty() ? foreign : blocking).first();
        const SourceLines uses = joined({{scan.line}, evidence.outline.loopsAround(scan.line)});
        return Suspicion{
            Certainty::Shown,
            {.cause = Blame::Cause::WrongCells,
             .lines = joined({boxFormulasOf(evidence, uses, scan.visits[seen], candidate.cell),
                              uses,
                              {callOf(evidence, scan).callLine}}),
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

Suspicion explainClash(const Evidence& evidence, const std::vector<Scan>& scans) {
    const Outline& outline = evidence.outline;
    const Cell cell = evidence.mistake.candidate->cell;
    const Cell other = *evidence.mistake.other;
    Blame blame{.candidate = evidence.mistake.candidate, .otherCell = other};

    for (const Scan& scan : scans) {
        if (!scan.cells.contains(other))
            continue;
        // If the check returned right after it saw the digit, then its caller ignored the answer.
        const Execution::Call& check =
            evidence.run.calls[evidence.run.visits[scan.visits[other]].call];
        const bool hasNoticed = check.end != noIndex && check.end <= scan.visits[other] + 3;
        const SourceLines callers{check.callLine, lineThatAsks(evidence, scan),
                                  outline.conditionOf(evidence.run.lineAt(evidence.wrong))};
        blame.cause = Blame::Cause::CheckIgnored;
        blame.lines =
            hasNoticed
                ? joined({callers, {check.returnLine}})
                : joined({{scan.line, evidence.run.lineAt(scan.visits[other] + 1)}, callers});
        blame.line = scan.line;
        return {Certainty::Possible, blame};
    }

    for (const Unit unit : unitsOf(cell)) {
        if (!cellsOf(unit).contains(other))
            continue;
        blame.unit = blame.unit.value_or(unit);
        CellSet ownCells = cellsOf(unit); // The cells that no other unit of `cell` has.
        for (const Unit crossing : unitsOf(cell))
            if (crossing != unit)
                ownCells -= cellsOf(crossing);
        const auto isOfUnit = [&](const Scan& scan) {
            const bool isWhole = scan.cells.size() >= 8 && !cellsOf(unit).containsAll(scan.cells);
            return scan.cells.intersects(ownCells) ||
                   (!isWhole && cellsOf(unit).containsAll(scan.cells - CellSet{cell}) &&
                    scan.cells.size() < 8);
        };
        if (const auto scan = std::ranges::find_if(scans, isOfUnit); scan != scans.end()) {
            const SourceLines loops = outline.loopsAround(scan->line);
            const Execution::Call& check = callOf(evidence, *scan);
            const bool leavesLoop = !loops.empty() &&
                                    outline.isInside(check.returnLine, loops.back()) &&
                                    !evidence.isRecursive(evidence.run.visits[scan->last].call);
            blame.cause = Blame::Cause::CellNotChecked;
            blame.lines =
                joined({{leavesLoop ? check.returnLine : 0},
                        loops,
                        boxFormulasOf(evidence, joined({{scan->line}, loops}), scan->last, cell),
                        {scan->line}});
            blame.line = scan->line;
            blame.unit = unit;
            blame.count = (scan->cells & cellsOf(unit)).size();
            return {leavesLoop ? Certainty::Shown : Certainty::Likely, blame};
        }
    }
    const Scan& latest = scans.front();
    blame.cause = Blame::Cause::UnitNotChecked;
    blame.line = latest.line;
    const SourceLine asking = lineThatAsks(evidence, latest);
    const bool asksSeveral = std::ranges::any_of(scans, [&](const Scan& scan) {
        return callOf(evidence, scan).function != callOf(evidence, latest).function;
    });
    blame.lines = asksSeveral
                      ? SourceLines{callOf(evidence, latest).callLine, asking, latest.line}
                      : SourceLines{latest.line,
                                    asking != 0 ? callOf(evidence, latest).returnLine : 0, asking};
    return {Certainty::Likely, blame};
}

} // namespace

Finds findFaultInScans(const Evidence& evidence) {
    const Mistake& mistake = evidence.mistake;
    if (!mistake.candidate)
        return std::nullopt;
    const std::vector<Scan> scans = scansFor(evidence, mistake.candidate->cell);
    if (const Finds found = findWrongCells(evidence, scans, *mistake.candidate))
        return found;
    if (mistake.kind != Mistake::Kind::Clash || scans.empty())
        return std::nullopt;
    return explainClash(evidence, scans);
}

} // namespace lowbit
