#include "core/blame/counting_loops.h"

#include <map>
#include <set>

namespace lowbit {
namespace {

/// Returns the loops on the line that look like `for (i = 0; i < 9; i++)` or `for i in range(9)`.
std::vector<CountingLoop> writtenLoopsAt(const Outline& outline, SourceLine line) {
    static const QRegularExpression likeC(
        R"(for\s*\([\w ]*?(\w+)\s*=\s*('?\d+|'[A-Z])'?\s*;\s*\1\s*<(=?)\s*('?\d+|'[A-Z])'?\s*;\s*(\1\s*\+\+|\+\+\s*\1|\1\s*\+=\s*1)\s*\))");
    static const QRegularExpression likePython(
        R"(for (\w+) in x?range\((?:\s*(\d+)\s*,)?()\s*(\d+)\s*\))");
    std::vector<CountingLoop> loops;
    for (const QRegularExpression* pattern : {&likeC, &likePython}) {
        for (const QRegularExpressionMatch& match : pattern->globalMatch(outline.text(line))) {
            const QString start = match.captured(2);
            const QString end = match.captured(4);
            if (start.startsWith(u'\'') != end.startsWith(u'\''))
                continue;
            const bool hasLetters = end.back().isLetter();
            const auto numberIn = [hasLetters](QString bound) -> int {
                return hasLetters ? bound.back().unicode() : bound.remove(u'\'').toInt();
            };
            const auto valueOf = [hasLetters](int number) {
                return hasLetters ? Value{Value::Kind::Text, 0, QChar(number)}
                                  : Value{Value::Kind::Integer, number};
            };
            const int first = numberIn(start);
            const int last = numberIn(end) - (match.captured(3).isEmpty() ? 1 : 0);
            loops.push_back(
                {line, match.captured(1), valueOf(first), valueOf(last), last - first + 1});
        }
    }
    return loops;
}

/// Returns the counter of a header such as `while (i < 9)` or `while (++i < SIZE)`, or an empty
/// text.
QString counterOfWhile(const QString& header) {
    static const QRegularExpression counts(
        R"(^\s*while\s*\(?\s*(?:\+\+)?(\w+)(?:\+\+)?\s*<=?\s*[A-Z_\d]+\s*\)?\s*[{:]?\s*$)");
    return counts.match(header).captured(1);
}

/// Counts the rounds of the loops whose header has a line to itself.
class RoundCounter {
public:
    RoundCounter(const Evidence& evidence, std::set<SourceLine> headers)
        : evidence_(evidence), run_(evidence.run), headers_(std::move(headers)) {}

    /// Returns each header's runs that ended at the loop's test, and not by `return` or `break`.
    std::map<SourceLine, std::vector<CountingLoop>> count() && {
        std::vector<VisitIndex> previous(run_.calls.size(), noIndex);
        for (VisitIndex visit = 0; visit < run_.size(); ++visit) {
            const CallIndex call = run_.visits[visit].call;
            if (previous[call] != noIndex && !run_.visits[visit].isResumed)
                move(previous[call], visit);
            previous[call] = visit;
            if (headers_.contains(run_.lineAt(visit)))
                noteCounter(visit);
            if (run_.calls[call].end == visit + 1)
                move(visit, noIndex);
        }
        return std::move(finished_);
    }

private:
    struct Running {
        SlotIndex counter = noIndex;
        VisitIndex firstRound = 0;
        VisitIndex lastRound = 0;
        int rounds = 0;
    };

    void noteCounter(VisitIndex visit) {
        const CallIndex call = run_.visits[visit].call;
        Running& loop = running_[{call, run_.lineAt(visit)}];
        if (loop.counter == noIndex)
            loop.counter = run_.find(
                run_.calls[call].variables,
                {Value::Kind::Text, 0, counterOfWhile(evidence_.outline.text(run_.lineAt(visit)))});
        for (const Execution::Change& change : run_.changesIn(visit, visit + 1)) {
            const bool isVariable = run_.objectOf(change.slot).call == call ||
                                    run_.allSlots[change.slot].object == Execution::globals;
            if (loop.counter == noIndex && isVariable &&
                (change.value.integer() || change.value.text.size() == 1))
                loop.counter = change.slot;
        }
    }

    /// The call goes from the visit `from` to the visit `to`, which is noIndex if the call ends.
    void move(VisitIndex from, VisitIndex to) {
        const CallIndex call = run_.visits[from].call;
        for (auto found = running_.lower_bound({call, 0});
             found != running_.end() && found->first.first == call;) {
            const SourceLine header = found->first.second;
            Running& loop = found->second;
            const bool leavesHeader = run_.lineAt(from) == header && run_.lineAt(to) != header;
            if (evidence_.outline.isInside(run_.lineAt(to), header)) {
                if (leavesHeader && loop.rounds++ == 0)
                    loop.firstRound = to;
                loop.lastRound = leavesHeader ? to : loop.lastRound;
                ++found;
                continue;
            }
            if (leavesHeader && loop.counter != noIndex)
                finished_[header].push_back({header, run_.nameOf(loop.counter),
                                             run_.valueBefore(loop.counter, loop.firstRound),
                                             run_.valueBefore(loop.counter, loop.lastRound),
                                             loop.rounds});
            found = running_.erase(found);
        }
    }

    const Evidence& evidence_;
    const Execution& run_;
    std::set<SourceLine> headers_;
    std::map<std::pair<CallIndex, SourceLine>, Running> running_;
    std::map<SourceLine, std::vector<CountingLoop>> finished_;
};

} // namespace

std::vector<CountingLoop> CountingLoop::allIn(const Evidence& evidence) {
    static const QRegularExpression headerAlone(
        R"(^\s*(for\s*\([^;]*;[^;]*;[^;]*\)\s*\{?|for .* in .*(range|["']).*:|\w+\([^;]*\)\s*\{?)\s*$)");
    std::set<SourceLine> visited;
    for (const Execution::Visit& visit : evidence.run.visits)
        visited.insert(visit.line);

    std::vector<CountingLoop> loops;
    std::set<SourceLine> counted;
    for (const SourceLine line : visited) {
        const std::vector<CountingLoop> written = writtenLoopsAt(evidence.outline, line);
        loops.insert(loops.end(), written.begin(), written.end());
        if (written.empty() && evidence.outline.isLoop(line) &&
            (evidence.outline.text(line).contains(headerAlone) ||
             !counterOfWhile(evidence.outline.text(line)).isEmpty()))
            counted.insert(line);
    }
    for (const auto& [header, runs] : RoundCounter(evidence, counted).count())
        if (std::ranges::count(runs, runs.back().rounds, &CountingLoop::rounds) == std::ssize(runs))
            loops.push_back(runs.back());
    return loops;
}

} // namespace lowbit
