#include "core/blame/rules.h"

#include <map>
#include <set>

namespace lowbit {
namespace {

/// One run of a counting loop, from its start until its test fails.
struct LoopRun {
    SlotIndex counter = noIndex;
    Value first{};
    Value last{};
    int rounds = 0;
    VisitIndex end = 0;
};

/// Finds the runs of every loop that ended because its test failed, and not by `return` or `break`.
class LoopCounter {
public:
    explicit LoopCounter(const Evidence& evidence) : evidence_(evidence), run_(evidence.run) {
        std::vector<VisitIndex> previous(run_.calls.size(), noIndex);
        for (VisitIndex visit = 0; visit < run_.size(); ++visit) {
            const CallIndex call = run_.visits[visit].call;
            if (previous[call] != noIndex && !run_.visits[visit].isResumed)
                leave(previous[call], visit);
            previous[call] = visit;
            countAt(visit);
            if (run_.calls[call].end == visit + 1 &&
                !evidence_.outline.mentions(run_.lineAt(visit), "return"))
                leave(visit, noIndex);
        }
    }

    const std::map<SourceLine, std::vector<LoopRun>>& finished() const { return finished_; }

private:
    /// A loop that is running.
    struct Running {
        LoopRun run{};
        int values = 0;   ///< How many values the counter has had.
        Value inBody{};   ///< The counter's value when the body last ran.
        Value previous{}; ///< The counter's value before `run.last`.
    };
    using Place = std::pair<CallIndex, SourceLine>;

    bool isLoop(SourceLine line) {
        const auto [known, isNew] = isLoop_.try_emplace(line);
        if (isNew)
            known->second = evidence_.outline.isLoop(line);
        return known->second;
    }

    void countAt(VisitIndex visit) {
        const auto& [line, call, writes, isResumed] = run_.visits[visit];
        if (!isLoop(line))
            return;
        Running& loop = running_[{call, line}];
        for (const Execution::Change& change : run_.changesIn(visit, visit + 1)) {
            const bool isCounter = (run_.objectOf(change.slot).call == call ||
                                    run_.allSlots[change.slot].object == Execution::globals) &&
                                   (change.value.integer() || change.value.text.size() == 1);
            if (!isCounter)
                continue;
            if (loop.run.counter == noIndex) {
                loop.run.counter = change.slot;
                // If the counter already held its first value, the trace shows no change for it.
                loop.run.first =
                    loop.run.rounds > 0 ? run_.valueBefore(change.slot, visit) : change.value;
            }
            if (loop.run.counter != change.slot)
                continue;
            ++loop.values;
            loop.previous = std::exchange(loop.run.last, change.value);
        }
    }

    LoopRun finish(const Running& loop, SourceLine header, VisitIndex end) const {
        LoopRun run = loop.run;
        run.end = end;
        if (run.rounds > 0) {
            run.last = loop.inBody;
            return run;
        }
        // The whole loop is on one line, so only its counter shows the rounds. In a loop such as
        // `for (i = 0; i < 9; i++)`, the counter's last value has no round.
        const bool overshoots = evidence_.outline.text(header).contains(u';');
        run.rounds = loop.values - (overshoots ? 1 : 0);
        run.last = overshoots ? loop.previous : run.last;
        return run;
    }

    /// The call goes from the visit `from` to the visit `to`, which is noIndex if the call ends.
    void leave(VisitIndex from, VisitIndex to) {
        const CallIndex call = run_.visits[from].call;
        for (auto loop = running_.lower_bound({call, 0});
             loop != running_.end() && loop->first.first == call;) {
            const SourceLine header = loop->first.second;
            if (evidence_.outline.isInside(run_.lineAt(to), header)) {
                if (run_.lineAt(from) == header && run_.lineAt(to) != header) {
                    ++loop->second.run.rounds;
                    loop->second.inBody = loop->second.run.last;
                }
                ++loop;
                continue;
            }
            if (run_.lineAt(from) == header && !evidence_.outline.mentions(header, "break"))
                finished_[header].push_back(finish(loop->second, header, from));
            loop = running_.erase(loop);
        }
    }

    const Evidence& evidence_;
    const Execution& run_;
    std::map<SourceLine, bool> isLoop_;
    std::map<Place, Running> running_;
    std::map<SourceLine, std::vector<LoopRun>> finished_;
};

/// Returns how likely it is that a loop with this many rounds is off by one. A loop in a Sudoku
/// solver usually has 3, 9 or 81 rounds.
std::optional<Certainty> certaintyOf(const Evidence& evidence, SourceLine header,
                                     const std::vector<LoopRun>& runs) {
    static const QRegularExpression hasBound(R"(\d|\b[A-Z_]+\b|len\(|length|size|;)");
    const int rounds = runs.back().rounds;
    const bool isSteady =
        std::ranges::all_of(runs, [rounds](const LoopRun& run) { return run.rounds == rounds; });
    if (!isSteady || !evidence.outline.text(header).contains(hasBound) ||
        runs.back().counter == noIndex)
        return std::nullopt;
    if (rounds == 10 || rounds == 4 || rounds == 82)
        return evidence.mistake.kind == Mistake::Kind::Crash ? std::optional(Certainty::Possible)
                                                             : std::nullopt;
    if (rounds != 8 && rounds != 2 && rounds != 80)
        return std::nullopt;
    const bool isDeciding =
        std::ranges::any_of(runs, [&](const LoopRun& run) { return evidence.isDeciding(run.end); });
    const bool isCounted = evidence.outline.text(header).contains(QRegularExpression(R"(range|;)"));
    if (!isCounted)
        return Certainty::Guess;
    if (rounds == 2)
        return isDeciding && evidence.mistake.kind == Mistake::Kind::Clash ? Certainty::Shown
                                                                           : Certainty::Guess;
    return isDeciding ? Certainty::Shown : Certainty::Likely;
}

} // namespace

Finds findWrongLoopBound(const Evidence& evidence) {
    const LoopCounter counter(evidence);
    Finds best;
    for (const auto& [header, runs] : counter.finished()) {
        const std::optional<Certainty> certainty = certaintyOf(evidence, header, runs);
        if (!certainty || (best && best->certainty >= *certainty))
            continue;
        const LoopRun& run = runs.back();
        SourceLines lines{header};
        for (const Evidence::Definition& bound :
             evidence.definitionsFor(evidence.outline.text(header), run.end, 1))
            lines.push_back(bound.line);
        best = Suspicion{*certainty,
                         {.cause = Blame::Cause::WrongLoopBound,
                          .lines = lines,
                          .line = header,
                          .name = evidence.run.nameOf(run.counter),
                          .before = run.first.toText(),
                          .after = run.last.toText(),
                          .candidate = evidence.mistake.candidate,
                          .otherCell = evidence.mistake.other,
                          .count = run.rounds}};
    }
    return best;
}

Finds findEndlessLoop(const Evidence& evidence) {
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
