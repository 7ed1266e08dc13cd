// A digit clashes, so some check has failed. This rule finds the function that checks, at whatever
// time it runs, and tests whether that function ever reads along the kind of unit with the clash.
//
// Two reads of one line, shortly after each other, show which kind of unit the line goes through:
//
//     . . a | b . .      . . a |        . . a |
//     a row              ------+        b . . |
//                        . . b |        a box
//                        a column

#include "core/blame/rules.h"

#include <deque>
#include <map>

namespace lowbit {
namespace {

/// A read that goes on along a unit.
struct UnitRead {
    Unit::Kind kind;
    VisitIndex visit;
};

std::optional<Unit::Kind> kindOfMove(Cell from, Cell to, const Dimensions& dimensions) {
    const std::pair move(to.row() - from.row(), to.column() - from.column());
    const int back = 1 - dimensions.box;
    if (dimensions.boxOf(from) == dimensions.boxOf(to))
        return move == std::pair(1, back) || move == std::pair(back, 1)
                   ? std::optional(Unit::Kind::Box)
                   : std::nullopt;
    if (move == std::pair(0, 1))
        return Unit::Kind::Row;
    return move == std::pair(1, 0) ? std::optional(Unit::Kind::Column) : std::nullopt;
}

std::vector<UnitRead> unitReadsIn(const Evidence& evidence) {
    constexpr std::size_t readsPerRound = 3; // One line may check a row, a column and a box.
    const Execution& run = evidence.run;
    std::map<std::pair<CallIndex, SourceLine>, std::deque<Cell>> latest;
    std::vector<UnitRead> found;
    for (const Execution::Read& read : run.reads) {
        const std::optional<Cell> cell = evidence.board.cellOf(read.slot);
        if (!cell || run.lineAt(read.visit) == 0)
            continue;
        const VisitIndex reader = evidence.readerOf(read);
        std::deque<Cell>& before = latest[{run.visits[reader].call, run.lineAt(reader)}];
        for (const Cell from : before)
            if (const auto kind = kindOfMove(from, *cell, evidence.dimensions))
                found.push_back({*kind, reader});
        before.push_back(*cell);
        if (before.size() > readsPerRound)
            before.pop_front();
    }
    return found;
}

/// Returns the line of `function` that leads to this visit, or 0 if the visit is not part of that
/// function's own work.
SourceLine lineIn(const QString& function, VisitIndex visit, const Evidence& evidence) {
    const Execution& run = evidence.run;
    SourceLine line = run.lineAt(visit);
    for (CallIndex call = run.visits[visit].call; call != noIndex; call = run.calls[call].caller) {
        if (run.calls[call].function == function)
            return line;
        if (evidence.isRecursive(call))
            break;
        line = run.calls[call].callLine;
    }
    return 0;
}

/// For each kind of unit that the function reads along, returns the function's line that does so,
/// and then the line of the read itself.
std::map<Unit::Kind, SourceLines> checksOf(const QString& function, std::span<const UnitRead> reads,
                                           const Evidence& evidence) {
    std::map<Unit::Kind, SourceLines> checks;
    for (const UnitRead& read : reads)
        if (const SourceLine line = lineIn(function, read.visit, evidence))
            checks[read.kind] = {line, evidence.run.lineAt(read.visit)};
    return checks;
}

} // namespace

std::optional<Suspicion> findUnitNeverRead(const Evidence& evidence) {
    const Mistake& mistake = evidence.mistake;
    if (mistake.kind != Mistake::Kind::Clash)
        return std::nullopt;
    const Execution& run = evidence.run;
    const std::vector<UnitRead> reads = unitReadsIn(evidence);
    // Printing the board also reads along rows, so only another kind of unit shows a check.
    const auto sample = std::ranges::find_if(
        reads, [](const UnitRead& read) { return read.kind != Unit::Kind::Row; });
    std::map<Unit::Kind, SourceLines> checks;
    for (CallIndex call = sample == reads.end() ? noIndex : run.visits[sample->visit].call;
         call != noIndex && checks.size() < 2; call = run.calls[call].caller)
        checks = checksOf(run.calls[call].function, reads, evidence);

    std::optional<Unit> unread;
    for (const Unit unit : evidence.shape.unitsOf(mistake.candidate->cell))
        if (evidence.shape.cellsOf(unit).contains(*mistake.other) && !checks.contains(unit.kind()))
            unread = unit;
    if (checks.size() != 2 || !unread)
        return std::nullopt;
    // The check of a row usually stands next to the check of a column, and the box comes last.
    const SourceLines& first = checks.begin()->second;
    const SourceLines& second = checks.rbegin()->second;
    const SourceLines lines = unread->kind() == Unit::Kind::Box
                                  ? SourceLines{second.front(), first.front(), second.back()}
                                  : SourceLines{first.front(), second.front(), first.back()};
    const bool hasFunctionPerUnit =
        first.front() != first.back() && second.front() != second.back();
    return Suspicion{hasFunctionPerUnit ? Certainty::Proven : Certainty::Likely,
                     {.cause = Blame::Cause::UnitNotChecked,
                      .lines = lines,
                      .line = lines.front(),
                      .candidate = mistake.candidate,
                      .otherCell = mistake.other,
                      .unit = unread}};
}

} // namespace lowbit
