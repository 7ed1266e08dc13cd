// A program may solve a puzzle alone, but fail on the same puzzle after another one. Both runs
// start on the same lines. At some line they part, because a variable has a different value. If an
// earlier puzzle wrote that value, then the program should have reset the variable.

#include "core/blame/rules.h"

#include <map>

namespace lowbit {
namespace {

/// Returns how many visits the runs have in common, from the time when each has found its board.
VisitIndex commonVisits(const Execution& run, const Execution& alone) {
    VisitIndex count = 0;
    while (run.boardFound + count < run.size() && alone.boardFound + count < alone.size() &&
           run.lineAt(run.boardFound + count) == alone.lineAt(alone.boardFound + count))
        ++count;
    return count;
}

/// Returns the slots that have a value before this visit, by their names. If several objects have
/// had the same name, the newest object is used.
std::map<QString, SlotIndex> slotsByName(const Execution& run, VisitIndex end) {
    std::map<QString, SlotIndex> named;
    for (SlotIndex slot = 0; slot < run.allSlots.size(); ++slot) {
        const Execution::Object& object = run.objectOf(slot);
        const bool hasEnded = object.call != noIndex && run.calls[object.call].end < end;
        if (!hasEnded && run.lastChange(slot, end) != nullptr) {
            const bool isSet = object.kind == Execution::Object::Kind::Set;
            named[run.nameOf(slot) + (isSet ? '{' + run.allSlots[slot].key.toText() : QString())] =
                slot;
        }
    }
    return named;
}

/// Returns how many visits before `end` the program last used the slot or named its variable.
VisitIndex timeSinceUse(const Evidence& evidence, SlotIndex slot, VisitIndex end) {
    constexpr VisitIndex longest = 60;
    const Execution& run = evidence.run;
    const QString name = run.variableOf(slot);
    for (VisitIndex back = 1; back <= std::min(longest, end); ++back) {
        const auto reads = run.readsIn(end - back, end - back + 1);
        if (std::ranges::count(reads, slot, &Execution::Read::slot) > 0)
            return back;
        if (evidence.outline.mentions(run.lineAt(end - back), name))
            return run.pathTo(slot).size() > 1 ? back + longest : back;
    }
    return noIndex;
}

} // namespace

Finds findStateFromLastPuzzle(const Evidence& evidence, const Execution& alone) {
    const Execution& run = evidence.run;
    const VisitIndex common = commonVisits(run, alone);
    const VisitIndex parted = run.boardFound + common;
    const std::map<QString, SlotIndex> fresh = slotsByName(alone, alone.boardFound + common);
    const std::map<QString, SlotIndex> freshAtStart = slotsByName(alone, alone.boardFound + 1);

    Finds best;
    VisitIndex bestTime = noIndex;
    for (const auto& [name, slot] : slotsByName(run, parted)) {
        const auto valueIn = [&](const std::map<QString, SlotIndex>& named, VisitIndex end) {
            const auto found = named.find(name);
            return found == named.end() ? Value() : alone.valueBefore(found->second, end);
        };
        const Value start = run.valueBefore(slot, run.boardFound + 1);
        const Value expected = valueIn(freshAtStart, alone.boardFound + 1);
        const bool differs =
            start != expected && start.kind != Value::Kind::Absent &&
            run.valueBefore(slot, parted) != valueIn(fresh, alone.boardFound + common);
        const bool areObjects = start.object() != noIndex && expected.object() != noIndex;
        if (!differs || areObjects || evidence.board.cellOf(slot) ||
            run.variableOf(slot).contains("lowbit"))
            continue;
        const VisitIndex time = timeSinceUse(evidence, slot, parted);
        const SourceLine line = run.lineAt(run.lastChange(slot, run.boardFound + 1)->visit);
        if (line == 0 || (best && time >= bestTime))
            continue;
        bestTime = time;
        const bool isSet = run.objectOf(slot).kind == Execution::Object::Kind::Set;
        best = Suspicion{time == noIndex ? Certainty::Likely : Certainty::Shown,
                         {.cause = Blame::Cause::LeftFromLastPuzzle,
                          .lines = {line, evidence.outline.firstMention(run.variableOf(slot)),
                                    run.lineAt(parted - 1)},
                          .line = line,
                          .name = run.nameOf(slot),
                          .before = expected.toText(),
                          .after = (isSet ? run.allSlots[slot].key : start).toText()}};
    }
    return best;
}

} // namespace lowbit
