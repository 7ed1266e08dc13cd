#pragma once

#include "board_finder.h"
#include "call_stack.h"

#include <list>

namespace lowbit::tracer {

/// Knows the program's boards, and writes the board events.
///
/// The tracer is called before each write, so it sees the new digit only at its next call. The
/// function finishWrite() looks at that digit.
///
/// A loop that copies a board should give a single `g` event. So a board is *being filled* while
/// the program writes its clue cells, or several cells at once. Its changes are then held back
/// until reportFilled() is called, or until an ordinary write follows.
class Boards {
public:
    Boards(TraceFile& trace, CallStack& calls, const BoardFinder& finder, std::uint64_t mostEvents)
        : trace_(trace), calls_(calls), finder_(finder), mostEvents_(mostEvents) {}

    /// What one instruction of the program did the last time that it ran.
    struct Writer {
        Address address = 0;
        std::uint64_t period = 0; ///< The value of period() at that time.
        bool copiesBoards = false;
    };

    enum class Contents : std::uint8_t { Unused, StillNeeded };

    bool empty() const { return boards_.empty(); }
    std::uint64_t eventCount() const { return eventCount_; }
    /// Returns a number that changes whenever reportFilled() is called.
    std::uint64_t period() const { return period_; }

    /// Returns whether the board is new.
    bool add(const BoardLayout& layout);
    /// Prepares for a write. Returns whether the memory belongs to a board.
    bool startWrite(Range memory, Writer& writer);
    /// Prepares for a write to an unknown address.
    void startUnknownWrite();
    void finishWrite() {
        if (written_ || unknownWriteLine_)
            reportWrite();
    }
    void reportFilled();
    /// Removes the boards in memory that the program has given up.
    void forget(Range memory, Contents contents);

private:
    struct Board {
        BoardLayout layout;
        std::uint64_t number = 0; ///< It is 0 until the board's first event.
        Digits reported{};
        Line line = 0;             ///< The line that last wrote into the board.
        std::size_t lastIndex = 0; ///< The stored position that was last written.
        bool isBeingFilled = false;
    };
    using BoardPointer = std::list<Board>::iterator;
    struct Part {
        BoardPointer board;
        std::size_t index;
    };

    /// Returns the first part of a board that overlaps the memory.
    const Part* partIn(Range memory) const;
    void startFilling(BoardPointer board);
    void reportWrite();
    void reportCell(Board& board, std::size_t cell);
    void reportAll(BoardPointer board);
    bool startEvent();
    void remove(BoardPointer board);

    TraceFile& trace_;
    CallStack& calls_;
    const BoardFinder& finder_;
    std::uint64_t mostEvents_;
    std::list<Board> boards_; ///< The newest board comes first.
    std::map<Address, Part> partEndingAt_;
    std::vector<BoardPointer> beingFilled_;
    Board* written_ = nullptr; ///< The board of the unfinished write.
    std::optional<Line> unknownWriteLine_;
    std::uint64_t boardCount_ = 0;
    std::uint64_t eventCount_ = 0;
    std::uint64_t period_ = 1;
};

} // namespace lowbit::tracer
