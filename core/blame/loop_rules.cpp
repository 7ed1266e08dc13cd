#include "core/blame/box_formulas.h"
#include "core/blame/counting_loops.h"
#include "core/blame/rules.h"

#include <set>

namespace lowbit {
namespace {

/// Returns the number that a counter's value stands for. The character '7' stands for 7, and 'C'
/// for 3.
qint64 numberOf(const Value& value, const Dimensions& dimensions) {
    const qint64 code = value.kind == Value::Kind::Text && value.text.size() == 1
                            ? value.text[0].unicode()
                            : value.number;
    const qint64 digit = code - dimensions.firstCharacter + 1;
    return value.kind == Value::Kind::Text || (digit >= 0 && digit <= dimensions.size + 1) ? digit
                                                                                           : code;
}

/// Returns whether the loop is one round shorter than a box, a row or the board. A program for a
/// larger board may also have kept a bound of the classic board.
bool isShort(const CountingLoop& loop, const Dimensions& dimensions) {
    const int rounds = loop.rounds;
    return rounds == dimensions.box - 1 || rounds == dimensions.size - 1 ||
           rounds == dimensions.cells - 1 || (dimensions.size > 9 && (rounds == 9 || rounds == 81));
}

/// Returns the cells that the program reads inside the loop, up to its mistake.
CellSet cellsReadIn(const Evidence& evidence, const CountingLoop& loop, bool onlyWhileDeciding) {
    const Execution& run = evidence.run;
    CellSet cells;
    for (const Execution::Read& read :
         run.readsIn(0, evidence.decisions.empty() ? run.size() : evidence.decisions.back().end))
        if (const std::optional<Cell> cell = evidence.board.cellOf(read.slot);
            cell && evidence.outline.isInside(run.lineAt(read.visit), loop.header) &&
            (!onlyWhileDeciding || evidence.isDeciding(read.visit)))
            cells.insert(*cell);
    return cells;
}

/// Returns whether the loop's body stores the counter in an element, as `board[r][c] = d` does. An
/// element with a fixed index, such as `position[0]`, is not a cell.
bool storesCounter(const Evidence& evidence, const CountingLoop& loop) {
    const QRegularExpression store(R"((?<!\[\d)\]\s*=\s*)" +
                                   QRegularExpression::escape(loop.counter) + R"(\s*(;|$))");
    for (SourceLine line = loop.header; line <= evidence.outline.size(); ++line)
        if (evidence.outline.isInside(line, loop.header) &&
            evidence.outline.text(line).contains(store))
            return true;
    return false;
}

/// Returns whether the loop's body uses the counter to choose a cell of the board.
bool readsByCounter(const Evidence& evidence, const CountingLoop& loop) {
    const Execution& run = evidence.run;
    return std::ranges::any_of(run.readsIn(0, evidence.wrong + 1), [&](const Execution::Read&
                                                                           read) {
        const SourceLine line = run.lineAt(read.visit);
        return evidence.board.cellOf(read.slot) && evidence.isDeciding(read.visit) &&
               evidence.outline.isInside(line, loop.header) &&
               Outline::namesIn(
                   indexesAfter(run.variableOf(read.slot), evidence.outline.text(line)).join(u' '))
                   .contains(loop.counter);
    });
}

/// Returns whether the loop goes through the digits, and its range explains the mistake.
bool hasWrongDigits(const Evidence& evidence, const CountingLoop& loop) {
    const Execution& run = evidence.run;
    const auto runsLoop = [&](Period period) {
        return std::ranges::count(
                   std::span(run.visits)
                       .subspan(period.first, std::max(period.first, period.end) - period.first),
                   loop.header, &Execution::Visit::line) > 0;
    };
    const Dimensions& dimensions = evidence.dimensions;
    const auto [lowest, highest] =
        std::minmax({numberOf(loop.first, dimensions), numberOf(loop.last, dimensions)});
    const bool isStored = storesCounter(evidence, loop);
    if (evidence.mistake.kind == Mistake::Kind::Missed && isStored && lowest == 1 &&
        highest == dimensions.size + 1)
        return true;
    if (evidence.mistake.kind != Mistake::Kind::Missed || !evidence.mistake.candidate ||
        std::ranges::none_of(evidence.decisions, runsLoop))
        return false;
    const int missed = evidence.mistake.candidate->digit.value();
    // A counter from 0 usually stands for the digit that is one larger.
    const int offset = (isStored ? !evidence.board.countsFromOne() : lowest == 0) ? 1 : 0;
    const bool isDigitLoop = isStored || !readsByCounter(evidence, loop);
    return isDigitLoop &&
           (isShort(loop, dimensions) ||
            (isStored && loop.rounds == dimensions.size && evidence.board.countsFromOne())) &&
           (missed < lowest + offset || missed > highest + offset);
}

/// Returns whether the loop goes through cells, and leaves out the cell that matters.
bool skipsCell(const Evidence& evidence, const CountingLoop& loop) {
    const int mostOfBoard = evidence.dimensions.cells * 3 / 4;
    const int mostOfUnit = (evidence.dimensions.size + 3) / 2;
    const Mistake& mistake = evidence.mistake;
    if (!mistake.candidate)
        return false;
    const Cell needed = mistake.other.value_or(mistake.candidate->cell);
    if (const CellSet all = cellsReadIn(evidence, loop, false);
        all.size() >= mostOfBoard && !all.contains(needed))
        return true;
    const CellSet checked = cellsReadIn(evidence, loop, true);
    const auto isNearlyChecked = [&](Unit unit) {
        return evidence.shape.cellsOf(unit).contains(needed) &&
               (checked & evidence.shape.cellsOf(unit)).size() >= mostOfUnit;
    };
    return mistake.kind == Mistake::Kind::Clash && !checked.contains(needed) &&
           std::ranges::any_of(evidence.shape.unitsOf(mistake.candidate->cell), isNearlyChecked);
}

/// Returns how likely it is that the loop is off by one. A loop in a classic solver usually has 3,
/// 9 or 81 rounds, but a right loop over the eight other cells of a row is possible too.
std::optional<Certainty> certaintyOf(const Evidence& evidence, const CountingLoop& loop) {
    const Dimensions& dimensions = evidence.dimensions;
    const int rounds = loop.rounds;
    const bool isLong = rounds == dimensions.box + 1 || rounds == dimensions.size + 1 ||
                        rounds == dimensions.cells + 1;
    if ((rounds >= 8 && rounds <= dimensions.size + 1 && hasWrongDigits(evidence, loop)) ||
        (isShort(loop, dimensions) && skipsCell(evidence, loop)))
        return Certainty::Proven;
    if ((isShort(loop, dimensions) && rounds > dimensions.box) ||
        (isLong && evidence.mistake.kind == Mistake::Kind::Crash))
        return Certainty::Possible;
    return std::nullopt;
}

} // namespace

std::optional<Suspicion> findWrongLoopBound(const Evidence& evidence) {
    std::optional<Suspicion> best;
    for (const CountingLoop& loop : CountingLoop::allIn(evidence)) {
        const std::optional<Certainty> certainty = certaintyOf(evidence, loop);
        if (!certainty || (best && best->certainty >= *certainty))
            continue;
        best = Suspicion{*certainty,
                         {.cause = Blame::Cause::WrongLoopBound,
                          .lines = {loop.header},
                          .line = loop.header,
                          .name = loop.counter,
                          .before = loop.first.toText(),
                          .after = loop.last.toText(),
                          .candidate = loop.rounds == evidence.dimensions.size + 1
                                           ? std::nullopt
                                           : evidence.mistake.candidate,
                          .otherCell = evidence.mistake.other,
                          .count = loop.rounds}};
    }
    return best;
}

std::optional<Suspicion> findEndlessLoop(const Evidence& evidence) {
    // A loop is endless if it runs very many lines, and no variable gets a value that is new.
    constexpr VisitIndex enoughLines = 20'000;
    const Execution& run = evidence.run;
    const VisitIndex lastStep = run.stepVisits.empty() ? 0 : run.stepVisits.back();
    if (evidence.mistake.kind != Mistake::Kind::NoEnd || run.size() - lastStep < enoughLines)
        return std::nullopt;
    const VisitIndex first = run.size() - enoughLines / 2;
    CallIndex outermost = noIndex;
    for (VisitIndex visit = first; visit < run.size(); ++visit)
        outermost = std::min(outermost, run.visits[visit].call);
    std::set<SourceLine> lines;
    for (VisitIndex visit = first; visit < run.size(); ++visit)
        if (run.visits[visit].call == outermost)
            lines.insert(run.lineAt(visit));

    const bool repeats =
        std::ranges::all_of(run.changesIn(first, run.size()), [&](const Execution::Change& change) {
            const std::vector<std::uint32_t>& history = run.allSlots[change.slot].changes;
            constexpr std::size_t mostCompared = 200;
            return run.objectOf(change.slot).born > first - enoughLines / 2 ||
                   std::ranges::any_of(
                       std::span(history).first(std::min(history.size(), mostCompared)),
                       [&](std::uint32_t earlier) {
                           return run.changes[earlier].visit < first &&
                                  run.changes[earlier].value == change.value;
                       });
        });
    const SourceLine header = *lines.begin();
    const bool isStillRunning =
        evidence.outline.isInside(evidence.recording.lastLine, header) || lines.size() > 1;
    if (!repeats || !isStillRunning)
        return std::nullopt;
    return Suspicion{Certainty::Likely,
                     {.cause = Blame::Cause::EndlessLoop,
                      .lines = {lines.begin(), lines.end()},
                      .line = header}};
}

} // namespace lowbit
