#include "core/recording/recording.h"

namespace lowbit {

CallTree::Index CallTree::enter(Index caller, SourceLine callLine, const QString& function) {
    for (Index callee = nodes_[caller].firstCallee; callee != root;
         callee = nodes_[callee].nextSibling)
        if (nodes_[callee].callLine == callLine && functionOf(callee) == function)
            return callee;
    for (Index outer = caller; outer != root && !isRecursive(function); outer = callerOf(outer))
        if (functionOf(outer) == function)
            recursive_.insert(function);
    if (!functions_.contains(function))
        functions_ << function;
    const auto added = static_cast<Index>(nodes_.size());
    nodes_.push_back({caller, root, nodes_[caller].firstCallee, callLine,
                      static_cast<std::uint32_t>(functions_.indexOf(function))});
    return nodes_[caller].firstCallee = added;
}

std::vector<OpenCall> CallTree::callsOf(Index stack, SourceLine line) const {
    std::vector<OpenCall> calls;
    for (; stack != root; stack = callerOf(stack)) {
        if (line != 0)
            calls.push_back({functionOf(stack), line});
        line = nodes_[stack].callLine;
    }
    std::ranges::reverse(calls);
    return calls;
}

SourceLine Recording::lineOf(StepCount step) const {
    return step >= 1 && step <= origins.size() ? origins[step - 1].line : 0;
}

std::vector<OpenCall> Recording::callsAt(StepCount step) const {
    if (step < 1 || step > origins.size())
        return {};
    return calls.callsOf(origins[step - 1].stack, origins[step - 1].line);
}

StepCount Recording::placements() const {
    return static_cast<StepCount>(std::ranges::count_if(
        moves, [](LoggedSearch::Move move) { return move.placed().has_value(); }));
}

} // namespace lowbit
