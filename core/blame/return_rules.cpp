// A search call must report success exactly when the grid is full, and failure only after it has
// tried every digit. Its caller must act on that result.

#include "core/blame/rules.h"

#include <map>

namespace lowbit {
namespace {

/// Returns the calls of the search that return during the period, in the order of their returns.
std::vector<CallIndex> returnsIn(const Evidence& evidence, Period period) {
    const Execution& run = evidence.run;
    std::vector<CallIndex> calls;
    for (VisitIndex visit = period.first; visit < std::min(period.end, run.size()); ++visit) {
        const CallIndex call = run.visits[visit].call;
        if (run.calls[call].end == visit + 1 && run.calls[call].isOwn &&
            (evidence.isRecursive(call) || evidence.recursionLineOf(call) != 0))
            calls.push_back(call);
    }
    return calls;
}

bool hasResult(const Execution::Call& call) {
    return call.result.kind != Value::Kind::Null && call.result.kind != Value::Kind::Other;
}

/// Returns the last call that this call has made and that matches, or null.
template <typename Matches>
const Execution::Call* lastCalleeOf(const Execution& run, CallIndex call, Matches matches) {
    const Execution::Call* found = nullptr;
    for (CallIndex inner = call + 1;
         inner < run.calls.size() && run.calls[inner].first < run.calls[call].end; ++inner)
        if (run.calls[inner].caller == call && matches(run.calls[inner]))
            found = &run.calls[inner];
    return found;
}

/// Returns the `if` that led to the call's return, or else the line that ran before the return.
SourceLine reasonForReturn(const Evidence& evidence, CallIndex call) {
    const Execution& run = evidence.run;
    const SourceLine line = run.calls[call].returnLine;
    if (const SourceLine condition = evidence.outline.conditionOf(line))
        return condition;
    for (VisitIndex visit = run.calls[call].end; visit-- > run.calls[call].first;)
        if (run.visits[visit].call == call && run.lineAt(visit) != line)
            return run.lineAt(visit);
    return 0;
}

/// Returns a loop such as `for (i = cell + 1; i < 80; i++)` that looks at the board, but stops one
/// cell short and never sees the blanks. Returns 0 if there is no such loop.
SourceLine loopThatMissesBlanks(const Evidence& evidence, const CellSet& blanks, VisitIndex end) {
    const QRegularExpression stopsShort = evidence.dimensions.pattern(
        R"((<\s*({size-1}|{cells-1}|\w+(\.\w+(\(\))?)?\s*-\s*1)\s*[;):&]|range\(.*(\b{size-1}|\b{cells-1}|-\s*1)\s*\):))");
    std::map<SourceLine, CellSet> byLine;
    for (const Execution::Read& read : evidence.run.readsIn(0, end))
        if (const std::optional<Cell> cell = evidence.board.cellOf(read.slot))
            byLine[evidence.run.lineAt(read.visit)].insert(*cell);
    for (const auto& [line, cells] : byLine)
        for (const SourceLine loop : evidence.outline.loopsAround(line))
            if (!cells.intersects(blanks) && evidence.outline.text(loop).contains(stopsShort))
                return loop;
    return 0;
}

/// Returns a line in the loop that reports failure with no condition around it, or 0. Such a line
/// belongs after the loop.
SourceLine failureInsideLoop(const Outline& outline, SourceLine loop) {
    static const QRegularExpression fails(R"(^\s*return\s+([fF]alse|0|None|null)\s*;?\s*$)");
    for (SourceLine line = loop + 1; line <= outline.size(); ++line)
        if (outline.parentOf(line) == loop && outline.text(line).contains(fails))
            return line;
    return 0;
}

Blame blameReturn(Blame::Cause cause, const Execution::Call& call, const SourceLines& lines) {
    return {.cause = cause,
            .lines = lines,
            .line = call.returnLine,
            .name = call.function,
            .after = hasResult(call) ? call.result.toText() : QString()};
}

} // namespace

std::optional<Suspicion> findLostSuccess(const Evidence& evidence) {
    if (evidence.mistake.kind != Mistake::Kind::AfterSolved)
        return std::nullopt;
    const Execution& run = evidence.run;
    const std::optional<VisitIndex> undone = run.visitOf(evidence.mistake.step + 1);
    const std::vector<CallIndex> returns =
        returnsIn(evidence, {evidence.wrong, undone.value_or(run.size())});
    const Execution::Call* previous = nullptr;
    for (const CallIndex index : returns) {
        const Execution::Call& call = run.calls[index];
        const bool hasSucceeded = previous != nullptr && evidence.hasSucceeded(*previous);
        if (!evidence.hasSucceeded(call) && (hasSucceeded || (undone && hasResult(call)))) {
            const bool usesResult =
                hasSucceeded && evidence.outline.conditionOf(call.returnLine) == previous->callLine;
            const SourceLines lines =
                hasSucceeded && !usesResult
                    ? SourceLines{previous->callLine, call.returnLine}
                    : SourceLines{call.returnLine, reasonForReturn(evidence, index), call.callLine};
            return Suspicion{hasSucceeded ? Certainty::Proven : Certainty::Likely,
                             blameReturn(Blame::Cause::SuccessNotReturned, call, lines)};
        }
        previous = &call;
    }
    if (!undone || previous == nullptr)
        return std::nullopt;
    // The caller went on to undo its digit. If the function returns nothing, it may use a flag.
    const Execution::Call& first = run.calls[returns.front()];
    const SourceLine next = run.lineAt(previous->end + 1);
    const bool returnsNothing = !evidence.hasSucceeded(*previous);
    return Suspicion{returnsNothing ? Certainty::Likely : Certainty::Proven,
                     {.cause = Blame::Cause::SuccessIgnored,
                      .lines = {previous->callLine, returnsNothing ? first.returnLine : next, next},
                      .line = previous->callLine,
                      .name = previous->function}};
}

std::optional<Suspicion> findEarlyGivingUp(const Evidence& evidence) {
    if (evidence.mistake.kind != Mistake::Kind::Missed || evidence.decisions.empty())
        return std::nullopt;
    const Execution& run = evidence.run;
    const Period last{evidence.decisions.back().first -
                          std::min<VisitIndex>(evidence.decisions.back().first, 1),
                      evidence.wrong + 1};
    for (const CallIndex index : returnsIn(evidence, last)) {
        const Execution::Call& call = run.calls[index];
        const SourceLine recursion = evidence.recursionLineOf(index);
        const SourceLines loops = evidence.outline.loopsAround(recursion);
        // With `if (digit == 9) return false;` the call has already tried every digit.
        const QRegularExpression isLastDigit =
            evidence.dimensions.pattern(R"([=>]=\s*'?({size}|{last})\b)");
        if (loops.empty() || evidence.hasSucceeded(call) ||
            evidence.outline.text(evidence.outline.conditionOf(call.returnLine))
                .contains(isLastDigit))
            continue;
        // The loop may also be left by a `break`, which is then the line before the return.
        const SourceLine reason = reasonForReturn(evidence, index);
        const bool breaks = evidence.outline.isInside(reason, loops.front()) &&
                            reason != loops.front() && evidence.outline.mentions(reason, "break");
        if (!breaks && !(evidence.outline.isInside(call.returnLine, loops.front()) &&
                         evidence.outline.mentions(call.returnLine, "return")))
            continue;
        const SourceLine line = breaks ? reason : call.returnLine;
        Blame blame = blameReturn(Blame::Cause::GivesUpEarly, call,
                                  {failureInsideLoop(evidence.outline, loops.front()), line,
                                   evidence.outline.conditionOf(line)});
        blame.line = line;
        blame.candidate = evidence.mistake.candidate;
        return Suspicion{Certainty::Proven, blame};
    }
    return std::nullopt;
}

std::optional<Suspicion> findEarlySuccess(const Evidence& evidence) {
    const Execution& run = evidence.run;
    if (evidence.mistake.kind != Mistake::Kind::Missed)
        return std::nullopt;
    const std::vector<CallIndex> returns = returnsIn(evidence, {run.boardFound, run.size()});
    auto found = std::ranges::find_if(
        returns, [&](CallIndex call) { return evidence.hasSucceeded(run.calls[call]); });
    const bool hasSaidSo = found != returns.end();
    // If the function returns nothing, take the call that did not try any digit.
    if (!hasSaidSo &&
        std::ranges::none_of(returns, [&](CallIndex call) { return hasResult(run.calls[call]); }))
        found = std::ranges::find_if(
            returns, [&](CallIndex call) { return evidence.isDeciding(run.calls[call].end - 1); });
    if (found == returns.end())
        return std::nullopt;

    const Execution::Call& call = run.calls[*found];
    const SourceLine reason = reasonForReturn(evidence, *found);
    const Execution::Call* inner =
        lastCalleeOf(run, *found, [](const Execution::Call& one) { return one.isRecursion; });
    if (inner != nullptr && hasSaidSo) {
        Blame blame = blameReturn(Blame::Cause::FailureIgnored, call,
                                  {inner->callLine, call.returnLine, reason});
        if (!evidence.outline.isInside(call.returnLine,
                                       evidence.outline.loopsAround(inner->callLine).empty()
                                           ? 0
                                           : evidence.outline.loopsAround(inner->callLine).front()))
            blame.lines = {call.returnLine, inner->callLine, reason};
        return Suspicion{Certainty::Proven, blame};
    }

    // The search may have asked another function for the next blank.
    SourceLines lines{reason, call.returnLine};
    if (!evidence.outline.isCondition(reason))
        std::swap(lines.front(), lines.back());
    if (const Execution::Call* finder =
            lastCalleeOf(run, *found, [](const Execution::Call&) { return true; });
        finder != nullptr && evidence.outline.isCondition(reason))
        lines.insert(evidence.outline.loopsAround(finder->returnLine).empty() ? lines.end()
                                                                              : lines.begin(),
                     finder->returnLine);
    for (const Evidence::Definition& used :
         evidence.definitionsFor(evidence.outline.text(reason), call.end - 1, 1))
        lines.push_back(used.line);
    Blame blame = blameReturn(Blame::Cause::StopsEarly, call, lines);
    blame.cells = evidence.gridAfter(run.stepAt(std::max<VisitIndex>(call.end, 2) - 2)).blanks();
    blame.count = blame.cells.size();
    if (blame.cells.empty())
        return std::nullopt;
    blame.lines.insert(blame.lines.begin(), loopThatMissesBlanks(evidence, blame.cells, call.end));
    return Suspicion{hasSaidSo ? Certainty::Likely : Certainty::Possible, blame};
}

} // namespace lowbit
