#include "core/recording/line_trace.h"

#include "core/recording/variable_reader.h"

namespace lowbit {

LineTrace::LineTrace(std::shared_ptr<const Execution> execution, const Source& source,
                     const Board& board)
    : execution_(std::move(execution)),
      variables_(std::make_shared<VariableReader>(*execution_, source, board)) {
    for (VisitIndex visit = 0; visit < execution_->size(); ++visit)
        if (execution_->lineAt(visit) != 0)
            visits_.push_back(visit);
}

LineTrace::Position LineTrace::size() const {
    return visits_.size();
}

SourceLine LineTrace::lineAt(Position position) const {
    return execution_->lineAt(visits_.at(position));
}

StepCount LineTrace::stepAt(Position position) const {
    return execution_->stepAt(visits_.at(position));
}

std::size_t LineTrace::depthAt(Position position) const {
    return ownCallsAt(position).size();
}

std::optional<LineTrace::Position> LineTrace::positionOf(StepCount step) const {
    std::optional<VisitIndex> visit = execution_->visitOf(step);
    if (step == 0 && execution_->firstStep == 1)
        visit = std::min(execution_->boardFound,
                         std::max<VisitIndex>(execution_->visitOf(1).value_or(noIndex), 1) - 1);
    if (!visit || visits_.empty())
        return std::nullopt;
    const auto found = std::ranges::lower_bound(visits_, *visit) - visits_.begin();
    return std::min(static_cast<Position>(found), size() - 1);
}

/// Returns the open calls of the learner's own functions, outermost first.
std::vector<CallIndex> LineTrace::ownCallsAt(Position position) const {
    std::vector<CallIndex> calls;
    SourceLine line = lineAt(position);
    for (CallIndex call = execution_->visits[visits_[position]].call; call != noIndex;
         call = execution_->calls[call].caller) {
        if (line != 0)
            calls.push_back(call);
        line = execution_->calls[call].callLine;
    }
    std::ranges::reverse(calls);
    return calls;
}

std::vector<OpenCall> LineTrace::callsAt(Position position) const {
    std::vector<OpenCall> calls;
    SourceLine line = lineAt(position);
    for (CallIndex call = execution_->visits[visits_[position]].call; call != noIndex;
         call = execution_->calls[call].caller) {
        if (line != 0)
            calls.push_back({execution_->calls[call].function, line});
        line = execution_->calls[call].callLine;
    }
    std::ranges::reverse(calls);
    return calls;
}

std::vector<Variable> LineTrace::variablesAt(Position position, std::size_t call) const {
    const std::vector<CallIndex> calls = ownCallsAt(position);
    const CallIndex shown = calls[std::min(call, calls.size() - 1)];
    std::vector<Variable> variables =
        variables_->partsOf(execution_->calls[shown].variables, visits_[position]);
    std::ranges::move(variables_->partsOf(Execution::globals, visits_[position]),
                      std::back_inserter(variables));
    return variables;
}

} // namespace lowbit
