#include "core/blame/evidence.h"

#include "core/engine/engine.h"

namespace lowbit {
namespace {

Grid gridOfSteps(const Recording& recording, StepCount last) {
    Grid digits = recording.puzzles.back();
    for (StepCount step = 1; step <= last; ++step) {
        const Step taken = recording.moves[step - 1].step();
        digits.set(taken.cell,
                   taken.kind == Step::Kind::Place ? std::optional(taken.digit) : std::nullopt);
    }
    return digits;
}

/// Some programs search on after a solution. If such a program later places a digit that clashes,
/// then its check is wrong, and searching on is not the mistake.
std::optional<Mistake> clashAfterSolution(const Recording& recording) {
    std::optional<Mistake> first;
    std::size_t clashes = 0;
    Grid grid = recording.puzzles.back();
    for (StepCount number = 1; number <= recording.moves.size(); ++number) {
        const Step step = recording.moves[number - 1].step();
        const bool places = step.kind == Step::Kind::Place;
        grid.set(step.cell, places ? std::optional(step.digit) : std::nullopt);
        const CellSet others =
            places ? grid.board().peersOf(step.cell) & grid.cellsWith(step.digit) : CellSet();
        if (others.empty())
            continue;
        ++clashes;
        if (!first && number > recording.replay.finding.step)
            first = {Mistake::Kind::Clash, number, number - 1, Candidate{step.cell, step.digit},
                     others.first()};
    }
    // If a program places each digit before it checks it, about 8 of 9 placements clash.
    const bool checksAfterPlacing = 4 * clashes > 3 * std::size_t{recording.placements()};
    return checksAfterPlacing ? std::nullopt : first;
}

/// A program may fill its last blank with a digit that clashes, and then end. The recording shows
/// that digit as undone when the calls return, but the program has never taken it back.
std::optional<Mistake> clashInLastBlank(const Recording& recording) {
    auto last = static_cast<StepCount>(recording.moves.size());
    while (last > 0 && !recording.moves[last - 1].placed() &&
           recording.origins[last - 1].isAtReturn)
        --last;
    const std::optional<Candidate> placed =
        last > 0 ? recording.moves[last - 1].placed() : std::nullopt;
    if (!placed || recording.end != Recording::End::Finished ||
        last > recording.replay.finding.step)
        return std::nullopt;
    const Grid grid = gridOfSteps(recording, last);
    const CellSet others = grid.board().peersOf(placed->cell) & grid.cellsWith(placed->digit);
    if (others.empty() || !grid.blanks().empty())
        return std::nullopt;
    return Mistake{Mistake::Kind::Clash, last, last - 1, placed, others.first()};
}

/// Returns the names of the recursive functions. A helper such as isValid(board) that calls another
/// function with the same name, such as isValid(board, row, column), is left out.
QSet<QString> recursiveFunctionsIn(const Recording& recording, const Execution& run) {
    constexpr StepCount enoughSteps = 100;
    QSet<QString> searching;
    for (StepCount step = 1; step <= enoughSteps; ++step)
        for (const OpenCall& call : recording.callsAt(step))
            searching.insert(call.function);
    QSet<QString> names;
    for (const Execution::Call& call : run.calls) {
        const bool goesDeep = call.isRecursion && run.calls[call.caller].isRecursion;
        if ((call.isRecursion || recording.calls.isRecursive(call.function)) &&
            (goesDeep || recording.moves.empty() || searching.contains(call.function)))
            names.insert(call.function);
    }
    return names;
}

/// Returns whether the search reports success as a program's exit status does. It then has a test
/// such as `if (solve() == 0) return 0;` in its loop, and ends with `return 1;`.
bool reportsSuccessAsZero(const Outline& outline) {
    static const QRegularExpression passesZeroOn(
        R"((\)\s*==\s*0|!\s*\w+\s*\(.*\))\s*[):]\s*\{?\s*return\s+0\b)");
    static const QRegularExpression returnsError(R"(^\s*return\s+-?1\b)");
    for (SourceLine header = 1; header <= outline.size(); ++header) {
        for (const SourceLine call : outline.selfCallsIn(header)) {
            SourceLine lastReturn = 0;
            for (SourceLine line = call; outline.isInside(line, header); ++line)
                lastReturn = outline.mentions(line, "return") ? line : lastReturn;
            if ((outline.text(call) + outline.text(outline.lineAfter(call)))
                    .contains(passesZeroOn) &&
                outline.text(lastReturn).contains(returnsError) &&
                !outline.loopsAround(call).empty())
                return true;
        }
    }
    return false;
}

} // namespace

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
    } else if (const std::optional<Mistake> clash = clashInLastBlank(recording)) {
        return *clash;
    } else if (finding.kind == Finding::Kind::LostSolution) {
        mistake.kind = Kind::Missed;
        mistake.candidate = finding.other;
    } else if (finding.undoesSolution) {
        mistake.kind = Kind::AfterSolved;
        return clashAfterSolution(recording).value_or(mistake);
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
      shape(recorded.puzzles.back().board()), dimensions(shape),
      board(execution, recorded.puzzles.back()),
      recursive_(recursiveFunctionsIn(recorded, execution)),
      zeroMeansSuccess_(reportsSuccessAsZero(outline)) {
    dimensions.boxNames = outline.constantsFor(dimensions.box);
    // On a very small puzzle, a faulty search may never get as far as calling itself.
    if (recursive_.isEmpty() && recording.moves.empty())
        for (CallIndex call = 0; call < run.calls.size(); ++call)
            if (const SourceLine header = outline.functionAround(run.lineAt(run.calls[call].first));
                !outline.selfCallsIn(header).empty() && run.calls[call].isOwn)
                recursive_.insert(run.calls[call].function);
    if (crashesAfterGivingUp()) {
        mistake.kind = Mistake::Kind::Missed;
        mistake.candidate = recording.replay.finding.other;
    }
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

/// A search may end without a solution, and the program then crashes when it uses the result, or
/// throws an exception of its own. The mistake is then in the search, and not in that last line.
bool Evidence::crashesAfterGivingUp() const {
    if (mistake.kind != Mistake::Kind::Crash ||
        recording.replay.finding.kind != Finding::Kind::Unfinished)
        return false;
    VisitIndex crash = run.size() - 1;
    while (crash > 0 && run.lineAt(crash) != recording.lastLine)
        --crash;
    if (outline.mentions(recording.lastLine, "raise") ||
        outline.mentions(recording.lastLine, "throw")) {
        const CallIndex search = searchCallOf(run.visits[crash].call);
        return search == noIndex || !run.calls[search].isRecursion;
    }
    return searchCallOf(run.visits[crash].call) == noIndex &&
           std::ranges::any_of(run.calls, [&](const Execution::Call& call) {
               return isRecursive(call.function) && call.end > run.boardFound && call.end <= crash;
           });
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
    return gridOfSteps(recording, last);
}

bool Evidence::isDeciding(VisitIndex visit) const {
    return std::ranges::any_of(
        decisions, [visit](Period period) { return visit >= period.first && visit < period.end; });
}

bool Evidence::hasSucceeded(const Execution::Call& call) const {
    return zeroMeansSuccess_ ? call.result.integer() == 0 : call.result.isTrue();
}

VisitIndex Evidence::readerOf(const Execution::Read& read) const {
    constexpr VisitIndex mostLines = 2;
    const CallIndex index = run.visits[read.visit].call;
    const Execution::Call& call = run.calls[index];
    if (call.first == 0 || call.end - call.first > mostLines || isRecursive(index) ||
        outline.isCondition(run.lineAt(read.visit)))
        return read.visit;
    const auto isCell = [this](const Execution::Read& one) {
        return board.cellOf(one.slot).has_value();
    };
    return std::ranges::count_if(run.readsIn(call.first, call.end), isCell) == 1 &&
                   call.result.kind != Value::Kind::Boolean
               ? call.first - 1
               : read.visit;
}

CallIndex Evidence::searchCallOf(CallIndex call) const {
    while (call != noIndex && !isRecursive(call))
        call = run.calls[call].caller;
    return call;
}

SourceLine Evidence::lineInSearch(VisitIndex visit) const {
    SourceLine line = run.lineAt(visit);
    for (CallIndex call = run.visits[visit].call;
         searchCallOf(call) != noIndex && !isRecursive(call); call = run.calls[call].caller)
        line = run.calls[call].callLine;
    return line;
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
