// When a digit fails, the program must return to exactly the state that it had before that digit.

#include "core/blame/rules.h"

#include <set>

namespace lowbit {
namespace {

/// One round of a search's loop: what comes before a recursive call, and what comes after it.
struct Attempt {
    CallIndex search = noIndex;
    Period before{};
    Period after{};
};

/// Returns the round of the caller's loop in which this recursive call is made. If the caller has
/// no such loop, the round is the whole of the caller.
Attempt attemptAround(const Evidence& evidence, const Execution::Call& inner) {
    const Execution& run = evidence.run;
    const CallIndex search = inner.caller;
    const Execution::Call& caller = run.calls[search];
    const VisitIndex callerEnd = std::min(caller.end, run.size());
    const auto goesBack = [&](VisitIndex visit) {
        const Execution::Visit& one = run.visits[visit];
        return one.call == search && !one.isResumed && one.line != 0 && one.line < inner.callLine;
    };
    VisitIndex end = inner.end;
    while (end < callerEnd && !goesBack(end))
        ++end;
    VisitIndex first = inner.first - 1;
    while (first > caller.first && (end == callerEnd || run.visits[first].call != search ||
                                    run.lineAt(first) != run.lineAt(end)))
        --first;
    return {search, {first, inner.first}, {inner.end, end}};
}

/// Returns whether the change from `before` to `after` adds or removes this digit.
bool concernsDigit(const Value& key, const Value& before, const Value& after, Digit digit,
                   const Dimensions& dimensions) {
    const qint64 bits = before.number ^ after.number;
    const qint64 sum = std::abs(before.number - after.number);
    const qint64 bit = qint64{1} << digit.index();
    const bool isFlag = sum <= 1;
    return bits == bit || bits == 2 * bit || sum == bit || sum == 2 * bit ||
           (isFlag && (key.number == digit.value() || key.number == digit.value() - 1 ||
                       key.text.contains(QLatin1Char(dimensions.characterOf(digit)))));
}

class UndoCheck {
public:
    UndoCheck(const Evidence& evidence, const Attempt& attempt)
        : evidence_(evidence), run_(evidence.run), attempt_(attempt) {}

    std::optional<Suspicion> check() const {
        const StepCount step = run_.stepAt(attempt_.before.end - 1);
        std::optional<Candidate> placed;
        if (run_.visitOf(step) >= attempt_.before.first)
            placed = evidence_.recording.moves[step - 1].placed();
        std::optional<Suspicion> best;
        for (const SlotIndex slot : changedSlots())
            if (const std::optional<Suspicion> found = checkSlot(slot, placed);
                found && (!best || found->certainty > best->certainty))
                best = found;
        return best;
    }

private:
    /// Returns the slots that the search call changes itself, and that outlive it.
    std::set<SlotIndex> changedSlots() const {
        std::set<SlotIndex> changed;
        for (const Period period : {attempt_.before, attempt_.after}) {
            for (const Execution::Change& change : run_.changesIn(period.first, period.end)) {
                const Execution::Object& object = run_.objectOf(change.slot);
                const bool isShared =
                    object.call == noIndex && object.born < run_.calls[attempt_.search].first;
                if (isShared && !change.isInitial && !evidence_.board.cellOf(change.slot) &&
                    evidence_.searchCallOf(run_.visits[change.visit].call) == attempt_.search)
                    changed.insert(change.slot);
            }
        }
        return changed;
    }

    bool isReadAgain(SlotIndex slot, SourceLine line) const {
        if (evidence_.mistake.kind == Mistake::Kind::Crash &&
            evidence_.outline.mentions(evidence_.recording.lastLine, run_.variableOf(slot)))
            return true;
        const ObjectIndex object = run_.allSlots[slot].object;
        const bool isSet = run_.objects[object].kind == Execution::Object::Kind::Set;
        const auto reads = [&](const Execution::Read& read) {
            // A counter is read only by the line that increases it.
            if (run_.lineAt(read.visit) == line)
                return false;
            // A line such as `rows[r] | columns[c]` reads a whole set, and none of its members.
            return read.slot == slot ||
                   (isSet && (run_.allSlots[read.slot].object == object ||
                              run_.valueBefore(read.slot, read.visit).object() == object));
        };
        return std::ranges::any_of(run_.readsIn(attempt_.after.end, evidence_.wrong + 1), reads);
    }

    /// Returns the lines after the recursive call that are meant to undo the digit.
    SourceLines undoLines(const QString& name) const {
        SourceLines lines;
        for (VisitIndex visit = attempt_.after.first; visit < attempt_.after.end; ++visit)
            if (!run_.visits[visit].isResumed &&
                !evidence_.outline.isCondition(run_.lineAt(visit)) &&
                (name.isEmpty() || evidence_.outline.mentions(run_.lineAt(visit), name)))
                lines.push_back(evidence_.outline.statementOf(run_.lineAt(visit)));
        return lines;
    }

    /// Returns the line that calls a helper function to make this change, if the search calls no
    /// helper to undo it. The whole call of the undoing helper is then missing.
    SourceLine callWithoutUndo(VisitIndex change) const {
        for (VisitIndex visit = attempt_.after.first; visit < attempt_.after.end; ++visit)
            if (run_.visits[visit].call != attempt_.search)
                return 0;
        return run_.visits[change].call == attempt_.search ? 0 : evidence_.lineInSearch(change);
    }

    std::optional<Suspicion> checkSlot(SlotIndex slot, std::optional<Candidate> placed) const {
        const Value before = run_.valueBefore(slot, attempt_.before.first);
        const Value after = run_.valueBefore(slot, attempt_.after.end);
        if (before == after || after.object() != noIndex)
            return std::nullopt;
        const Execution::Change* undoing = run_.lastChange(slot, attempt_.after.end);
        const Execution::Change* doing = run_.lastChange(slot, attempt_.before.end);
        const bool isUndone = undoing->visit >= attempt_.after.first;
        const bool isDone = doing != nullptr && doing->visit >= attempt_.before.first;
        const SourceLine line = run_.lineAt(isUndone || !isDone ? undoing->visit : doing->visit);

        const Value& key = run_.allSlots[slot].key;
        const bool isElement = run_.pathTo(slot).size() > 1;
        const bool isDigit =
            placed && isElement &&
            (isUndone || concernsDigit(key, before, after, placed->digit, evidence_.dimensions));
        if (isElement && !isReadAgain(slot, evidence_.outline.isCondition(line) ? 0 : line))
            return std::nullopt;
        const bool isSet = run_.objectOf(slot).kind == Execution::Object::Kind::Set;
        SourceLines attempts = undoLines(run_.variableOf(slot));
        std::erase(attempts, line);
        return Suspicion{
            isDigit ? Certainty::Proven : Certainty::Possible,
            {.cause = isUndone ? Blame::Cause::WronglyRestored : Blame::Cause::NotRestored,
             .lines = isUndone ? SourceLines{line, isDone ? run_.lineAt(doing->visit) : 0}
                               : joined({attempts,
                                         {isDone ? callWithoutUndo(doing->visit) : 0, line},
                                         undoLines({})}),
             .line = line,
             .name = run_.nameOf(slot),
             .before = isSet ? QString() : before.toText(),
             .after = isSet ? QString() : after.toText(),
             .candidate = placed,
             .change = !isDigit                       ? Blame::Change::Other
                       : after.number > before.number ? Blame::Change::AddsDigit
                                                      : Blame::Change::RemovesDigit}};
    }

    const Evidence& evidence_;
    const Execution& run_;
    Attempt attempt_;
};

/// Returns whether the value is this digit, as a number or as a character.
bool holdsDigit(const Evidence& evidence, const Value& value, Digit digit) {
    return value.text == QString(QLatin1Char(evidence.dimensions.characterOf(digit))) ||
           value.number == evidence.dimensions.characterOf(digit) ||
           value.number == digit.value() - (evidence.board.countsFromOne() ? 0 : 1);
}

/// Returns the last line at which the search call of `first`, or a helper of that call, changes a
/// table up to the visit `last`. That line undoes the rest of a placement.
SourceLine lastChangeOfTable(const Evidence& evidence, VisitIndex first, VisitIndex last) {
    const Execution& run = evidence.run;
    const CallIndex search = evidence.searchCallOf(run.visits[first].call);
    SourceLine line = 0;
    for (const Execution::Change& change : run.changesIn(first + 1, last + 1))
        if (!change.isInitial && run.objectOf(change.slot).born < first &&
            run.pathTo(change.slot).size() > 1 &&
            evidence.searchCallOf(run.visits[change.visit].call) == search)
            line = run.lineAt(change.visit);
    return line;
}

/// Returns whether the change was made by a search call that then failed without changing the
/// value back, all before the visit `end`.
bool isLeftByFailedCall(const Evidence& evidence, const Execution::Change& change, VisitIndex end) {
    const Execution& run = evidence.run;
    const CallIndex search = evidence.searchCallOf(run.visits[change.visit].call);
    if (search == noIndex || change.isInitial || change.value.object() != noIndex)
        return false;
    const Execution::Call& call = run.calls[search];
    return call.end <= end && call.isRecursion && !evidence.hasSucceeded(call) &&
           run.objectOf(change.slot).born < call.first &&
           run.valueBefore(change.slot, call.first) != change.value;
}

} // namespace

std::optional<Suspicion> findMarkLeftByFailedCall(const Evidence& evidence) {
    // A call may mark its cell before its loop, as in `visited[cell] = true`. It must then remove
    // that mark after the loop.
    const Execution& run = evidence.run;
    if (evidence.mistake.kind == Mistake::Kind::AfterSolved)
        return std::nullopt;
    for (const Execution::Read& read : run.readsIn(run.boardFound, evidence.wrong + 1)) {
        const Execution::Change* change = run.lastChange(read.slot, read.visit + 1);
        if (change == nullptr || evidence.board.cellOf(read.slot) ||
            !isLeftByFailedCall(evidence, *change, read.visit) ||
            run.pathTo(read.slot).size() < 2 ||
            !evidence.outline.isCondition(run.lineAt(read.visit)))
            continue;
        const SourceLine line = run.lineAt(change->visit);
        const CallIndex search = evidence.searchCallOf(run.visits[change->visit].call);
        const bool isFlagBeforeLoop =
            (change->value.number == 0 || change->value.number == 1) &&
            run.objectOf(read.slot).kind == Execution::Object::Kind::List &&
            line < evidence.recursionLineOf(search) && run.visits[change->visit].call == search &&
            evidence.outline.loopsAround(line).empty();
        return Suspicion{isFlagBeforeLoop ? Certainty::Likely : Certainty::Possible,
                         {.cause = Blame::Cause::NotRestored,
                          .lines = {line, run.calls[search].returnLine},
                          .line = line,
                          .name = run.nameOf(read.slot)}};
    }
    return std::nullopt;
}

std::optional<Suspicion> findUnrestoredState(const Evidence& evidence) {
    if (evidence.mistake.kind == Mistake::Kind::AfterSolved)
        return std::nullopt;
    const Execution& run = evidence.run;
    std::optional<Suspicion> best;
    // A call that returns first is checked first, because its callers inherit what it leaves
    // behind.
    for (VisitIndex visit = 1; visit < evidence.wrong; ++visit) {
        const Execution::Call& inner = run.calls[run.visits[visit - 1].call];
        if (inner.end != visit || !inner.isRecursion || inner.first == 0)
            continue;
        const Attempt attempt = attemptAround(evidence, inner);
        if (attempt.after.end > evidence.wrong)
            continue;
        if (const std::optional<Suspicion> found = UndoCheck(evidence, attempt).check();
            found && (!best || found->certainty > best->certainty))
            best = found;
        if (best && best->certainty == Certainty::Proven)
            break;
    }
    return best;
}

std::optional<Suspicion> findDigitLeftOnBoard(const Evidence& evidence) {
    const Execution& run = evidence.run;
    for (StepCount step = run.firstStep; step <= evidence.mistake.shownAt && run.visitOf(step);
         ++step) {
        if (!evidence.recording.origins[step - 1].isAtReturn)
            continue;
        const Step undone = evidence.stepNumber(step);
        const VisitIndex left = *run.visitOf(step);
        for (const Execution::Read& read : run.readsIn(left + 1, evidence.wrong + 1)) {
            const Execution::Change* written = run.lastChange(read.slot, read.visit + 1);
            if (evidence.board.cellOf(read.slot) != undone.cell || written == nullptr ||
                written->visit > left || !holdsDigit(evidence, written->value, undone.digit) ||
                evidence.searchCallOf(run.visits[read.visit].call) == noIndex)
                continue;
            // A later line of that call may be an undo that does not work, such as `cell == 0`.
            SourceLines attempts;
            const SourceLine line = run.lineAt(written->visit);
            for (VisitIndex visit = written->visit; visit <= left; ++visit)
                if (run.visits[visit].call == run.visits[written->visit].call &&
                    run.lineAt(visit) > line &&
                    evidence.outline.text(run.lineAt(visit))
                        .contains(run.variableOf(read.slot) + '[') &&
                    !evidence.outline.isCondition(run.lineAt(visit)))
                    attempts.push_back(run.lineAt(visit));
            const SourceLine otherUndo = lastChangeOfTable(evidence, written->visit, left);
            return Suspicion{Certainty::Proven,
                             {.cause = Blame::Cause::DigitLeft,
                              .lines = joined({attempts, {line, otherUndo, run.lineAt(left)}}),
                              .line = line,
                              .name = run.nameOf(read.slot),
                              .candidate = Candidate{undone.cell, undone.digit}}};
        }
    }
    return std::nullopt;
}

} // namespace lowbit
