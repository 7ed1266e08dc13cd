#pragma once

#include "symbols.h"
#include "trace_file.h"

namespace lowbit::tracer {

/// One open call of one of the learner's functions.
struct Call {
    const Function* function;
    Address rbp;
    SiteIndex from; ///< The place in the caller.

    dwarf::FrameBase frame() const { return {rbp, rbp + function->baseAboveRbp}; }
    /// Returns the memory of the call's local variables, and the part of the stack below them.
    Range memory() const {
        constexpr Address largestFrame = 1 << 26;
        return {rbp - largestFrame, rbp + 16};
    }
};

/// The open calls, from the outermost one. A call gets its `c` event only when an event needs it.
class CallStack {
public:
    explicit CallStack(TraceFile& trace) : trace_(trace) {}

    std::size_t size() const { return calls_.size(); }
    bool empty() const { return calls_.empty(); }
    const Call& operator[](std::size_t depth) const { return calls_[depth]; }
    const Call& innermost() const { return calls_.back(); }
    /// Returns the place that the call at this depth has reached.
    SiteIndex placeOf(std::size_t depth) const {
        return depth + 1 < size() ? calls_[depth + 1].from : lowbitPlace;
    }

    void push(const Call& call) { calls_.push_back(call); }
    bool isInnermostWritten() const { return written_ == size(); }
    /// Ends the innermost call. The result is needed only if the call has been written.
    void pop(std::string_view result) {
        if (isInnermostWritten()) {
            trace_.write('r', lowbitSites[lowbitPlace].line, result);
            --written_;
        }
        lowbitPlace = innermost().from;
        calls_.pop_back();
    }

    /// Writes the `c` events that are still missing for the outermost `count` calls.
    void write(std::size_t count) {
        for (; written_ < count; ++written_) {
            const Call& call = calls_[written_];
            trace_.write('c', lowbitSites[call.from].line, percentEncoded(call.function->name));
        }
    }
    void write() { write(size()); }
    /// Writes `R`, after which all calls must be written again.
    void restart() {
        trace_.write('R');
        written_ = 0;
    }

private:
    TraceFile& trace_;
    std::vector<Call> calls_;
    std::size_t written_ = 0;
};

} // namespace lowbit::tracer
