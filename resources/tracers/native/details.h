#pragma once

#include "call_stack.h"
#include "objects.h"

namespace lowbit::tracer {

/// Writes the detailed events: the lines, and the changes of the variables.
class Details {
public:
    /// Writes the global variables and the open calls.
    Details(TraceFile& trace, CallStack& calls, Symbols& symbols);

    Objects& objects() { return objects_; }
    std::uint64_t lineCount() const { return lineCount_; }

    /// Writes what has changed since the last `l`, `c` or `r` event.
    void writeChanges();
    void noteUnknownWrite() { hadUnknownWrite_ = true; }
    /// Writes an `l` event if this Line site begins another line, or another round of a loop.
    void reach(SiteIndex place);
    /// Writes the call that has just been pushed, with its parameters.
    void enter() { enter(calls_.size() - 1); }
    /// Writes the last changes of the innermost call, unless an exception has ended that call.
    void leave(bool hasReturned);

private:
    struct VariableState {
        bool exists = false;
        std::string word{}; ///< The value that the trace has shown last.
    };
    struct CallState {
        SiteIndex place = 0; ///< The last Line site, or 0 before the first one.
        bool isReturning = false;
        std::vector<VariableState> variables{};
    };

    void enter(std::size_t depth);
    void writeGlobals();
    /// `passed` is the last line whose declarations have been executed.
    void writeVariables(std::size_t depth, Line passed);
    void writeChanges(Line passed);
    void writeIfChanged(char letter, const Variable& variable, Value value, std::string& shown);

    TraceFile& trace_;
    CallStack& calls_;
    Symbols& symbols_;
    Objects objects_;
    std::vector<std::string> globals_;
    std::vector<CallState> states_;
    bool hadUnknownWrite_ = false;
    std::uint64_t lineCount_ = 0;
};

} // namespace lowbit::tracer
