#include "core/blame/box_formulas.h"
#include "core/blame/rules.h"

#include <ranges>

namespace lowbit {
namespace {

/// Returns the line, and the lines that computed what it uses.
SourceLines withDefinitions(const Evidence& evidence, SourceLine line, VisitIndex latest) {
    VisitIndex visit = latest;
    while (visit > 0 && evidence.run.lineAt(visit) != line)
        --visit;
    SourceLines lines{line};
    for (const Evidence::Definition& used :
         evidence.definitionsFor(evidence.outline.text(line), visit, 2))
        lines.push_back(used.line);
    return lines;
}

Suspicion blameCrash(const Evidence& evidence) {
    const SourceLine line = evidence.recording.lastLine;
    const VisitIndex last = evidence.run.size() - 1;
    SourceLines formulas;
    if (!evidence.grid.blanks().empty() && evidence.run.lineAt(last) == line)
        formulas = boxFormulasOf(evidence, {{line, evidence.outline.text(line)}}, last,
                                 evidence.grid.blanks().first());
    return {Certainty::Possible,
            {.cause = Blame::Cause::Crash,
             .lines = joined({formulas, withDefinitions(evidence, line, last)}),
             .line = line}};
}

Suspicion blameOutput(const Evidence& evidence) {
    SourceLine line = 0;
    for (const Execution::Read& read : evidence.run.readsIn(evidence.wrong, evidence.run.size()))
        if (evidence.board.cellOf(read.slot) && evidence.run.lineAt(read.visit) != 0)
            line = evidence.run.lineAt(read.visit);
    return {Certainty::Guess,
            {.cause = Blame::Cause::WrongOutput,
             .lines = joined({{line}, evidence.outline.loopsAround(line)}),
             .line = line}};
}

/// Returns the conditions that the program tested last before its mistake.
Suspicion blameDecision(const Evidence& evidence) {
    SourceLines lines;
    for (const Period period : evidence.decisions | std::views::reverse)
        for (VisitIndex visit = period.end; visit-- > period.first && lines.size() < 100;)
            if (evidence.outline.isCondition(evidence.run.lineAt(visit)))
                lines.push_back(evidence.run.lineAt(visit));
    // If no test comes just before a clash, then the test is missing where the digit is placed.
    if (evidence.mistake.kind == Mistake::Kind::Clash) {
        const SourceLine placing = evidence.lineInSearch(evidence.wrong);
        const SourceLine test = evidence.outline.conditionOf(placing);
        lines = joined({test != 0 ? SourceLines{test}
                                  : joined({{placing}, evidence.outline.loopsAround(placing)}),
                        lines});
    }
    return {Certainty::Guess,
            {.lines = lines,
             .line = lines.empty() ? 0 : lines.front(),
             .candidate = evidence.mistake.candidate,
             .otherCell = evidence.mistake.other}};
}

} // namespace

std::optional<Suspicion> findLastLines(const Evidence& evidence) {
    switch (evidence.mistake.kind) {
    case Mistake::Kind::Crash:
        return blameCrash(evidence);
    case Mistake::Kind::ChangedClue: {
        const SourceLine line = evidence.recording.lineOf(evidence.mistake.step);
        return Suspicion{Certainty::Likely,
                         {.cause = Blame::Cause::ChangesClue,
                          .lines = joined({{line}, blameDecision(evidence).blame.lines}),
                          .line = line,
                          .otherCell = evidence.mistake.other}};
    }
    case Mistake::Kind::AfterSolved:
        return blameOutput(evidence);
    case Mistake::Kind::Clash:
    case Mistake::Kind::Missed:
        return evidence.mistake.candidate ? std::optional<Suspicion>(blameDecision(evidence))
                                          : std::nullopt;
    case Mistake::Kind::NoEnd:
        break;
    }
    return std::nullopt;
}

} // namespace lowbit
