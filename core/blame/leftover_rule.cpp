// A program may solve a puzzle alone, but fail on the same puzzle after another one. Both runs
// start that puzzle on the same lines. At some line they start to differ, because a variable has a
// different value. If that difference was there from the start, then the program should have reset
// the variable.

#include "core/blame/rules.h"

#include <map>

namespace lowbit {
namespace {

/// Returns the first visit of each outermost call of the search.
std::vector<VisitIndex> searchStarts(const Evidence& evidence, const Execution& run) {
    std::vector<VisitIndex> starts;
    VisitIndex end = 0;
    for (const Execution::Call& call : run.calls) {
        if (call.first >= end && evidence.isRecursive(call.function)) {
            starts.push_back(call.first);
            end = call.end;
        }
    }
    return starts;
}

/// Returns the last visit of the line before `end`, or 0 if there is none.
VisitIndex lastVisitOf(SourceLine line, const Execution& run, VisitIndex end) {
    while (end > 0 && run.lineAt(--end) != line)
        continue;
    return end;
}

/// Returns the visits at which the two runs start on the last puzzle.
std::pair<VisitIndex, VisitIndex> startsOf(const Evidence& evidence, const Execution& alone) {
    const std::vector<VisitIndex> together = searchStarts(evidence, evidence.run);
    const std::vector<VisitIndex> apart = searchStarts(evidence, alone);
    if (together.size() > 1 && !apart.empty())
        return {together.back(), apart.back()};
    // The search may not start at all on the last puzzle, because a condition around a call fails.
    std::pair starts(evidence.run.boardFound + 1, alone.boardFound + 1);
    for (CallIndex call = apart.empty() || together.empty() ? noIndex
                                                            : alone.visits[apart.front()].call;
         call != noIndex; call = alone.calls[call].caller) {
        const SourceLine guard = evidence.outline.conditionOf(alone.calls[call].callLine);
        const VisitIndex skipped = lastVisitOf(guard, evidence.run, evidence.run.size());
        if (guard != 0 &&
            skipped >= evidence.run.calls[evidence.run.visits[together.back()].call].end)
            starts = {skipped, lastVisitOf(guard, alone, apart.front())};
    }
    return starts;
}

/// Returns the slots that have a value before this visit, by their names. If several objects have
/// had the same name, the newest object is used.
std::map<QString, SlotIndex> slotsByName(const Evidence& evidence, const Execution& run,
                                         VisitIndex end) {
    std::map<QString, SlotIndex> named;
    for (SlotIndex slot = 0; slot < run.allSlots.size(); ++slot) {
        const Execution::Object& object = run.objectOf(slot);
        QString name;
        if (object.call != noIndex) {
            const Execution::Call& call = run.calls[object.call];
            if (call.end < end || evidence.isRecursive(call.function))
                continue;
            name = call.function + ' ';
        }
        if (run.lastChange(slot, end) != nullptr) {
            const bool isSet = object.kind == Execution::Object::Kind::Set;
            named[name + run.nameOf(slot) +
                  (isSet ? '{' + run.allSlots[slot].key.toText() : QString())] = slot;
        }
    }
    return named;
}

/// Returns how many visits before `end` the program last used the slot or named its variable.
VisitIndex timeSinceUse(const Evidence& evidence, SlotIndex slot, VisitIndex end) {
    constexpr VisitIndex longest = 1000;
    const Execution& run = evidence.run;
    const QString name = run.variableOf(slot);
    const bool isElement = run.pathTo(slot).size() > 1;
    const CallIndex owner = run.objectOf(slot).call;
    VisitIndex found = noIndex;
    for (VisitIndex back = 1; back <= std::min(longest, end); ++back) {
        const VisitIndex visit = end - back;
        if (std::ranges::count(run.readsIn(visit, visit + 1), slot, &Execution::Read::slot) > 0)
            return back;
        if (found == noIndex && (owner == noIndex || owner == run.visits[visit].call) &&
            evidence.outline.mentions(run.lineAt(visit), name)) {
            if (!isElement)
                return back;
            found = back + longest;
        }
    }
    return found;
}

/// Returns the line that sets the slot up, if that line runs only before the first puzzle. If the
/// line is in a function, returns the line that calls that function.
SourceLine setUpLineOf(const Evidence& evidence, SlotIndex slot) {
    const Execution& run = evidence.run;
    const std::vector<VisitIndex> starts = searchStarts(evidence, run);
    for (const std::uint32_t index :
         starts.empty() ? std::vector<std::uint32_t>() : run.allSlots[slot].changes) {
        const Execution::Change& change = run.changes[index];
        const Execution::Visit& visit = run.visits[change.visit];
        const auto later = std::span(run.visits).subspan(starts.front());
        if (change.visit == 0 || change.isInitial ||
            std::ranges::count(later, visit.line, &Execution::Visit::line) > 0)
            continue;
        const Execution::Call& call = run.calls[visit.call];
        return call.end <= starts.front() && call.callLine != 0 ? call.callLine : visit.line;
    }
    return 0;
}

/// Returns the line that made the list that holds the slot, or else the first line that names it.
SourceLine declarationOf(const Evidence& evidence, SlotIndex slot) {
    const Execution& run = evidence.run;
    const VisitIndex born = run.objectOf(slot).born;
    const QString name = run.variableOf(slot);
    return evidence.outline.text(run.lineAt(born)).contains(u'=') &&
                   evidence.outline.mentions(run.lineAt(born), name)
               ? run.lineAt(born)
               : evidence.outline.firstMention(name);
}

/// Returns a line that seems to make the variable anew in each call, but makes it only once. That
/// is a static variable in a function, or the default value of a parameter in Python.
SourceLine lineThatRunsOnce(const Outline& outline, const QString& name) {
    const QRegularExpression declaration(
        QString(R"(\bstatic\b[^(]*\b%1\b[^(]*;|\bdef\b.*\b%1\s*=\s*(\[|\{|set\())")
            .arg(QRegularExpression::escape(name)));
    for (SourceLine line = 1; line <= outline.size(); ++line)
        if (outline.text(line).contains(declaration) && !outline.mentions(line, "const") &&
            (outline.functionAround(line) != 0 || outline.mentions(line, "def")))
            return line;
    return 0;
}

/// Returns the line that leads to this visit, in the function that goes through the puzzles. If the
/// program has no such function, the line is in its outermost function. A reset belongs before it.
SourceLine lineInLoopOverPuzzles(const Execution& run, VisitIndex visit) {
    const std::optional<VisitIndex> lastPuzzle = run.visitOf(run.firstStep);
    SourceLine line = run.lineAt(visit);
    for (CallIndex call = run.visits[visit].call;
         call != noIndex && run.calls[call].callLine != 0 &&
         run.calls[call].end <= lastPuzzle.value_or(run.size() - 1);
         call = run.calls[call].caller)
        line = run.calls[call].callLine;
    return line;
}

/// Returns the line that resets a similar table between the puzzles, or 0. The missing reset
/// belongs there. A table is similar if the program changes it next to the line `writing`.
SourceLine resetOfSimilarTable(const Evidence& evidence, const QString& name, SourceLine writing) {
    static const QRegularExpression changesTable(R"((\w+)\[.*\]\s*([|&^+-]?=[^=]|\.add|\.insert))");
    static const QRegularExpression resets(R"(\b(memset|fill|clear)\s*\(|\]\s*=\s*(0|[fF]alse)\b)");
    constexpr SourceLine near = 2;
    const Execution& run = evidence.run;
    const Outline& outline = evidence.outline;
    const std::vector<VisitIndex> starts = searchStarts(evidence, run);
    if (starts.size() < 2)
        return 0;
    const VisitIndex first = run.calls[run.visits[starts[starts.size() - 2]].call].end;
    for (SourceLine line = writing - std::min(writing, near); line <= writing + near; ++line) {
        const QString table = changesTable.match(outline.text(line)).captured(1);
        if (table.isEmpty() || table == name)
            continue;
        for (VisitIndex visit = first; visit < starts.back(); ++visit)
            if (outline.mentions(run.lineAt(visit), table) &&
                outline.text(run.lineAt(visit)).contains(resets))
                return run.lineAt(visit);
    }
    return 0;
}

/// A row may be filled under another name, and then be added to the list that is never emptied.
/// Returns the line that adds the row, or 0.
SourceLine lineThatAddsRow(const Evidence& evidence, SlotIndex slot, VisitIndex end) {
    const Execution& run = evidence.run;
    const std::vector<SlotIndex> path = run.pathTo(slot);
    const Execution::Change* added = path.size() > 2 ? run.lastChange(path[1], end) : nullptr;
    return added != nullptr && !added->isInitial && added->visit > run.lastChange(slot, end)->visit
               ? run.lineAt(added->visit)
               : 0;
}

} // namespace

std::optional<Suspicion> findStateFromLastPuzzle(const Evidence& evidence, const Execution& alone) {
    const Execution& run = evidence.run;
    const auto [start, aloneStart] = startsOf(evidence, alone);
    VisitIndex common = 0;
    while (start + common < run.size() && aloneStart + common < alone.size() &&
           run.lineAt(start + common) == alone.lineAt(aloneStart + common))
        ++common;
    if (start + common >= run.size() && aloneStart + common >= alone.size())
        return std::nullopt; // Both runs end in the same way, so no variable has had an effect.
    const VisitIndex parted = std::min(start + common, run.size());
    const std::map<QString, SlotIndex> fresh = slotsByName(evidence, alone, aloneStart);

    SlotIndex best = noIndex;
    VisitIndex bestTime = noIndex;
    for (const auto& [name, slot] : slotsByName(evidence, run, start)) {
        const SlotIndex twin = fresh.contains(name) ? fresh.at(name) : noIndex;
        const Value left = run.valueBefore(slot, start);
        const bool isVariable = run.objectOf(slot).kind == Execution::Object::Kind::Variables;
        const bool differs =
            left != alone.valueBefore(twin, aloneStart) && left.kind != Value::Kind::Absent &&
            run.valueBefore(slot, parted) != alone.valueBefore(twin, aloneStart + common);
        if (!differs || (twin == noIndex && isVariable) ||
            (twin != noIndex && left.object() != noIndex) || evidence.board.cellOf(slot) ||
            run.lineAt(run.lastChange(slot, start)->visit) == 0)
            continue;
        if (const VisitIndex time = timeSinceUse(evidence, slot, parted);
            best == noIndex || time < bestTime)
            std::tie(best, bestTime) = std::pair(slot, time);
    }
    if (best == noIndex)
        return std::nullopt;

    const VisitIndex written = run.lastChange(best, start)->visit;
    const SourceLine line = run.lineAt(written);
    const bool isSet = run.objectOf(best).kind == Execution::Object::Kind::Set;
    const Value left = isSet ? run.allSlots[best].key : run.valueBefore(best, start);
    return Suspicion{bestTime == noIndex ? Certainty::Possible : Certainty::Proven,
                     {.cause = Blame::Cause::LeftFromLastPuzzle,
                      .lines = {lineThatRunsOnce(evidence.outline, run.variableOf(best)),
                                lineThatAddsRow(evidence, best, start), setUpLineOf(evidence, best),
                                run.pathTo(best).size() > 1
                                    ? resetOfSimilarTable(evidence, run.variableOf(best), line)
                                    : 0,
                                line, lineInLoopOverPuzzles(run, written),
                                declarationOf(evidence, best), run.lineAt(parted - 1)},
                      .line = line,
                      .name = run.nameOf(best),
                      .after = left.object() != noIndex || left.kind == Value::Kind::Other
                                   ? QString()
                                   : left.toText()}};
}

std::optional<Suspicion> findListThatOnlyGrows(const Outline& outline) {
    static const QRegularExpression grows(
        R"((\w+)\.(append|push|push_back|emplace_back|add|insert)\()");
    for (SourceLine line = 1; line <= outline.size(); ++line) {
        const QString name = grows.match(outline.text(line)).captured(1);
        if (name.isEmpty())
            continue;
        const QRegularExpression empties(R"(\b)" + name +
                                         R"((\s*=[^=]|\.(clear|pop|length\s*=[^=])))");
        const SourceLine once = lineThatRunsOnce(outline, name);
        const SourceLine declaration = once != 0 ? once : outline.firstMention(name);
        bool isEmptied = once == 0 && (outline.functionAround(declaration) != 0 ||
                                       !outline.functionAt(declaration).isEmpty());
        for (SourceLine other = declaration + 1; other <= outline.size(); ++other)
            isEmptied |= outline.text(other).contains(empties);
        if (!isEmptied)
            return Suspicion{Certainty::Possible,
                             {.cause = Blame::Cause::NeverEmptied,
                              .lines = {declaration, line},
                              .line = line,
                              .name = name}};
    }
    return std::nullopt;
}

} // namespace lowbit
