#include "core/blame/evidence.h"

#include "core/engine/engine.h"

namespace lowbit {

Mistake Mistake::of(const Recording& recording) {
    const Finding& finding = recording.replay.finding;
    Mistake mistake{.step = finding.step, .shownAt = finding.shownAt()};
    if (finding.kind == Finding::Kind::Clash) {
        mistake.kind = Kind::Clash;
        mistake.candidate = recording.moves[finding.step - 1].placed();
        mistake.other = finding.other.value().cell;
    } else if (finding.isIllegal()) {
        mistake.kind = Kind::ChangedClue;
        mistake.other = finding.cell;
    } else if (finding.kind == Finding::Kind::LostSolution) {
        mistake.candidate = finding.other;
    } else if (finding.undoesSolution) {
        mistake.kind = Kind::AfterSolved;
    } else if (recording.end != Recording::End::Finished) {
        mistake.kind = recording.end == Recording::End::Crashed ? Kind::Crash : Kind::NoEnd;
    } else if (finding.kind == Finding::Kind::Solved) {
        mistake.kind = Kind::AfterSolved;
    } else {
        mistake.candidate = finding.other;
    }
    return mistake;
}

Evidence::Evidence(const Recording& recorded, const Execution& execution, const Mistake& found)
    : recording(recorded), run(execution), mistake(found), outline(recorded.source),
      board(execution, recorded.puzzles.back()) {
    for (const Execution::Call& call : run.calls)
        if (call.isRecursion || recording.calls.isRecursive(call.function))
            recursive_.insert(call.function);
    const std::optional<Period> rejection = findRejection();
    grid = gridAfter(mistake.shownAt);
    const bool isAtStep =
        mistake.shownAt < mistake.step || mistake.kind == Mistake::Kind::AfterSolved;
    wrong = (isAtStep ? run.visitOf(mistake.step) : std::nullopt).value_or(run.size() - 1);
    if (mistake.kind == Mistake::Kind::Missed && !mistake.candidate && !grid.blanks().empty())
        if (const Answer answer = solve(grid); answer.count > 0)
            mistake.candidate = {grid.blanks().first(),
                                 answer.solution.digitAt(grid.blanks().first())};
    if (rejection)
        decisions = {*rejection};
    else
        findDecisions();
}

/// Some programs place a digit first, and check it afterwards. If such a program takes the right
/// digit back without going deeper, then its check has rejected that digit. This function then
/// corrects the mistake, and returns the period of the check.
std::optional<Period> Evidence::findRejection() {
    const StepCount undo =
        mistake.kind == Mistake::Kind::AfterSolved ? mistake.step + 1 : mistake.step;
    const bool losesSolution =
        mistake.kind == Mistake::Kind::AfterSolved ||
        (mistake.kind == Mistake::Kind::Missed && mistake.shownAt < mistake.step);
    if (!losesSolution || !run.visitOf(undo - 1) || !run.visitOf(undo) ||
        !recording.moves[undo - 2].placed() || recording.origins[undo - 1].isAtReturn)
        return std::nullopt;
    const Period check{*run.visitOf(undo - 1) + 1, *run.visitOf(undo)};
    const CallIndex search = searchCallOf(run.visits[check.first - 1].call);
    const auto isInSameSearch = [&](const Execution::Visit& visit) {
        return searchCallOf(visit.call) == search;
    };
    if (search == noIndex || check.first >= check.end ||
        !std::ranges::all_of(std::span(run.visits).subspan(check.first, check.end - check.first),
                             isInSameSearch) ||
        std::ranges::none_of(
            run.readsIn(check.first, check.end),
            [this](const Execution::Read& read) { return board.cellOf(read.slot).has_value(); }))
        return std::nullopt;
    mistake = {Mistake::Kind::Missed, undo, undo - 1, recording.moves[undo - 2].placed()};
    return check;
}

void Evidence::findDecisions() {
    // Go back through the steps until the placement that made the grid what it is.
    VisitIndex end = wrong + 1;
    int extraDigits = 0;
    StepCount step = mistake.shownAt;
    for (; run.visitOf(step) && extraDigits >= 0; --step) {
        if (extraDigits == 0)
            decisions.insert(decisions.begin(), {*run.visitOf(step) + 1, end});
        extraDigits += stepNumber(step).kind == Step::Kind::Undo ? 1 : -1;
        end = *run.visitOf(step) + 1;
    }
    if (extraDigits == 0) { // No digit has been placed, so the period starts with the search.
        VisitIndex first = 0;
        while (first < end && !isRecursive(run.visits[first].call))
            ++first;
        const bool hasOnePuzzle = recording.puzzles.size() == 1;
        decisions.insert(decisions.begin(),
                         {first < end && hasOnePuzzle ? first : run.boardFound, end});
    }
    // Some programs place a digit first, and check it before they go deeper.
    if (mistake.kind == Mistake::Kind::Clash && !decisions.empty()) {
        const CallIndex search = searchCallOf(run.visits[wrong].call);
        const VisitIndex nextStep = run.visitOf(mistake.step + 1).value_or(run.size());
        VisitIndex& last = decisions.back().end;
        while (last < nextStep &&
               (search != noIndex || recording.replay.loggedSearch->triesClashes) &&
               searchCallOf(run.visits[last].call) == search)
            ++last;
    }
}

Grid Evidence::gridAfter(StepCount last) const {
    Grid digits = recording.puzzles.back();
    for (StepCount step = 1; step <= last; ++step) {
        const Step taken = stepNumber(step);
        digits.set(taken.cell,
                   taken.kind == Step::Kind::Place ? std::optional(taken.digit) : std::nullopt);
    }
    return digits;
}

bool Evidence::isDeciding(VisitIndex visit) const {
    return std::ranges::any_of(
        decisions, [visit](Period period) { return visit >= period.first && visit < period.end; });
}

CallIndex Evidence::searchCallOf(CallIndex call) const {
    while (call != noIndex && !isRecursive(call))
        call = run.calls[call].caller;
    return call;
}

SourceLine Evidence::recursionLineOf(CallIndex call) const {
    const QString name = Outline::namesIn(run.calls[call].function)
                             .value(Outline::namesIn(run.calls[call].function).size() - 1);
    SourceLine header = run.lineAt(run.calls[call].first);
    const SourceLine body = header;
    while (header > 0 && !(outline.mentions(header, name) && outline.isInside(body, header)))
        --header;
    SourceLine found = 0;
    for (SourceLine line = header + 1; header != 0 && line <= outline.size(); ++line)
        if (outline.isInside(line, header) && outline.mentions(line, name) &&
            outline.loopsAround(line).size() >= outline.loopsAround(found).size())
            found = line;
    return found;
}

SlotIndex Evidence::variableNamed(const QString& name, VisitIndex visit) const {
    const Value key{Value::Kind::Text, 0, name};
    const ObjectIndex locals = run.calls[run.visits[visit].call].variables;
    for (const ObjectIndex object : {locals, Execution::globals})
        if (const SlotIndex slot = run.find(object, key);
            slot != noIndex && run.lastChange(slot, visit + 1) != nullptr)
            return slot;
    return noIndex;
}

std::optional<std::pair<VisitIndex, Value>> Evidence::originOf(const QString& name,
                                                               VisitIndex visit) const {
    // The same line may have several visits, with calls of functions between them.
    const CallIndex call = run.visits[visit].call;
    VisitIndex start = visit;
    while (start > 0 && run.visits[start].isResumed) {
        const Execution::Call& callee = run.calls[run.visits[start - 1].call];
        if (callee.caller != call || callee.first == 0)
            break;
        if (Outline::namesIn(callee.function).contains(name) && !callee.isRecursion)
            return std::pair(start - 1, callee.result);
        start = callee.first - 1;
    }
    const auto written = [this](SlotIndex slot,
                                VisitIndex end) -> std::optional<std::pair<VisitIndex, Value>> {
        const Execution::Change* change = slot == noIndex ? nullptr : run.lastChange(slot, end);
        if (change == nullptr || change->value.object() != noIndex || board.cellOf(slot))
            return std::nullopt;
        return std::pair(change->visit, change->value);
    };
    if (const auto variable = written(variableNamed(name, visit), visit + 1))
        return variable;
    for (const Execution::Read& read : run.readsIn(start, visit + 1))
        if (run.variableOf(read.slot) == name)
            if (const auto element = written(read.slot, visit))
                return element;
    return std::nullopt;
}

std::vector<Evidence::Definition> Evidence::definitionsFor(const QString& code, VisitIndex visit,
                                                           int depth) const {
    std::vector<Definition> nearer;
    std::vector<Definition> further;
    for (const QString& name : depth > 0 ? Outline::namesIn(code) : QStringList()) {
        if (const auto origin = originOf(name, visit)) {
            const SourceLine line = run.lineAt(origin->first);
            nearer.push_back({line, origin->second.integer()});
            if (origin->first != visit)
                std::ranges::copy(definitionsFor(outline.text(line), origin->first, depth - 1),
                                  std::back_inserter(further));
        } else if (const SourceLine line = outline.firstMention(name);
                   outline.text(line).contains("#define " + name)) {
            nearer.push_back({line});
        }
    }
    nearer.insert(nearer.end(), further.begin(), further.end());
    return nearer;
}

} // namespace lowbit
