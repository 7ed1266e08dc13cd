#pragma once

#include "boards.h"
#include "details.h"

namespace lowbit::tracer {

/// What Lowbit tells the tracer in the environment. See the manual's page "Write a tracer".
struct Settings {
    const char* path;
    std::string_view clues;
    std::uint64_t mostWrites;
    std::uint64_t detailsFrom;
    std::uint64_t mostLines;
};

/// Reacts to the program's sites (see core/recording/native_site.h).
///
/// For the board events, only the sites of writes and of calls are switched on. Before a write to
/// memory that is in no known board, the tracer searches the program's variables for a new board.
/// When the detailed events begin, the sites of lines and of reads are switched on too.
class Tracer {
public:
    explicit Tracer(const Settings& settings);

    void onSite(SiteIndex index, const Registers& registers);
    void onFree(Range block, bool isMoving);
    /// Adds the calls of read-only functions that were open when a signal came, because the tracer
    /// does not follow those calls.
    void addInterruptedCalls(Address code, Address rbp);
    /// Completes the trace, and lets the program go on without the tracer. With a reason, the trace
    /// ends with an `x` event.
    void finish(std::string_view reason = {});
    /// Completes the trace and ends the program.
    [[noreturn]] void stop(std::string_view reason);

private:
    struct SiteState {
        const Function* function = nullptr;
        Boards::Writer writer{};
        std::uint32_t runs = 0;
        bool findsBoards = false; ///< The site has met a board or a grid of digits before.
        bool isRetired = false;   ///< The site has run very often, and never met either of these.
    };

    void switchSites();
    void enter(SiteIndex index, Address rbp);
    void leave(const Registers* registers);
    void unwindBelow(Address rbp);
    void write(SiteIndex index, Range memory);
    void searchBeforeWrite(SiteIndex index, Range memory);
    void searchCall(std::size_t depth);
    void searchEverywhere();
    bool addFoundBoards();
    void forget(Range memory, Boards::Contents contents = Boards::Contents::Unused);
    void checkLimits();

    Settings settings_;
    TraceFile trace_;
    Symbols symbols_;
    CallStack calls_{trace_};
    BoardFinder finder_;
    Boards boards_;
    std::optional<Details> details_;
    std::vector<SiteState> sites_;
    bool isFinished_ = false;
};

} // namespace lowbit::tracer
