// A trace may show several boards, such as a copy of the clues beside the board of the search. It
// is read twice. The first reading chooses which board to follow, and finds the recursive
// functions. The second reading passes that board's writes to a StepBuilder.

#include "core/recording/step_reader.h"

#include "core/recording/step_builder.h"
#include "core/recording/trace.h"

#include <unordered_map>

namespace lowbit {
namespace {

using BoardNumber = qint64;
using WriteCount = std::uint32_t;

/// A board event, after it has been applied to its board.
struct BoardWrite {
    BoardNumber number = 0;
    const Grid* board = nullptr;
    int filled = 0;             ///< How many cells of the board hold a digit.
    std::optional<Cell> cell{}; ///< It is empty if the event gives the whole board.
    Recording::Origin origin{};
};

/// Follows the calls and the boards of a trace.
class TraceWalk {
public:
    TraceWalk(const CompleteSource& source, CallTree& calls, const Board& shape)
        : source_(&source), calls_(&calls), shape_(shape) {}

    /// Calls `onWrite` for each board event and `onReturn` for each return, until `onWrite` returns
    /// false.
    template <typename OnWrite, typename OnReturn>
    void run(std::string_view trace, OnWrite onWrite, OnReturn onReturn) {
        forEachEvent(trace, [&](TraceEvent event) {
            using enum TraceEvent::Kind;
            if (event.kind() == Call)
                return enter(event);
            if (event.kind() == Return && depth() > 0) {
                onReturn(Recording::Origin{lineOf(event), stacks_.back(), writes_, true});
                stacks_.pop_back();
            } else if (event.kind() == Write || event.kind() == WholeBoard) {
                return onWrite(apply(event));
            }
            return true;
        });
    }

    std::size_t depth() const { return stacks_.size() - 1; }
    /// Returns the depth of the innermost call of a recursive function, or 0 if there is none.
    std::size_t recursionDepth() const {
        std::size_t found = depth();
        while (found > 0 && !calls_->isRecursive(calls_->functionOf(stacks_[found])))
            --found;
        return found;
    }

private:
    struct KnownBoard {
        explicit KnownBoard(const Board& shape) : grid(shape) {}
        Grid grid;
        int filled = 0;
    };

    SourceLine lineOf(TraceEvent& event) {
        const qint64 line = event.number();
        const auto [known, isNew] = lines_.try_emplace(line);
        if (isNew)
            known->second = source_->ownLine(line);
        return known->second;
    }

    /// Returns false if there is no room for the call.
    bool enter(TraceEvent& event) {
        const SourceLine line = lineOf(event);
        const std::string_view word = event.word();
        const auto [name, isNew] = names_.try_emplace(word);
        if (isNew)
            name->second = TraceEvent::decoded(word);
        const bool wasFull = calls_->isFull();
        stacks_.push_back(calls_->enter(stacks_.back(), line, name->second));
        return !wasFull || !calls_->isNewest(stacks_.back());
    }

    BoardWrite apply(TraceEvent& event) {
        BoardWrite write{.number = event.number()};
        write.origin = {lineOf(event), stacks_.back(), writes_++};
        auto& [board, filled] = boards_.try_emplace(write.number, shape_).first->second;
        write.board = &board;
        if (event.kind() == TraceEvent::Kind::WholeBoard) {
            board = Grid::fromLine(event.word(), shape_).value_or(board);
            filled = board.filled().size();
        } else if (const auto index = static_cast<std::size_t>(event.number());
                   index < shape_.cellCount()) {
            const qint64 digit = event.number();
            write.cell = shape_.cells()[index];
            filled -= board[*write.cell] ? 1 : 0;
            board.set(*write.cell, digit >= 1 && digit <= shape_.size()
                                       ? std::optional(Digit(static_cast<int>(digit)))
                                       : std::nullopt);
            filled += board[*write.cell] ? 1 : 0;
        }
        write.filled = filled;
        return write;
    }

    const CompleteSource* source_;
    CallTree* calls_;
    Board shape_;
    std::vector<CallTree::Index> stacks_{CallTree::root};
    std::unordered_map<BoardNumber, KnownBoard> boards_;
    std::unordered_map<qint64, SourceLine> lines_;
    std::unordered_map<std::string_view, QString> names_;
    WriteCount writes_ = 0;
};

/// Which of the trace's boards holds the search.
struct BoardChoice {
    bool hasBoard = false;
    /// The board to follow. It is empty if the program copies its board, so that all boards count.
    std::optional<BoardNumber> number{};
    WriteCount firstWrite = 0; ///< Before this write, the program is still reading its clues.
};

/// Chooses the board that first becomes fullest. If that board was already partly filled when the
/// tracer found it, then it is one of many copies.
BoardChoice chooseBoard(std::string_view trace, TraceWalk walk, const Grid& clues) {
    struct Seen {
        int firstFilled = 0;
        int filled = 0;
        bool hasGrown = false;
        WriteCount firstWrite = 0;
    };
    std::unordered_map<BoardNumber, Seen> boards;
    BoardNumber fullest = 0;
    int mostFilled = -1;
    const int clueCount = clues.filled().size();
    const auto onWrite = [&](const BoardWrite& write) {
        const int filled = write.filled;
        Seen& seen = boards.try_emplace(write.number, Seen{filled, filled}).first->second;
        seen.hasGrown |= filled > std::exchange(seen.filled, filled);
        // While a puzzle is read in, its last cells may still hold digits of an earlier puzzle.
        if (!seen.hasGrown && seen.firstWrite == 0 && *write.board == clues)
            seen = {clueCount, clueCount, false, write.origin.write + 1};
        const bool counts = seen.hasGrown || !write.cell || mostFilled < 0;
        if (counts && (filled > mostFilled || write.number == fullest))
            std::tie(fullest, mostFilled) = std::pair(write.number, std::max(filled, mostFilled));
        return filled < std::ssize(clues.board().cells()) || !seen.hasGrown ||
               !write.board->clashes().empty();
    };
    walk.run(trace, onWrite, [](const Recording::Origin&) {});
    if (boards.empty())
        return {};
    const Seen& seen = boards[fullest];
    if (seen.firstFilled > clueCount + 1 && boards.size() > 1)
        return {true};
    return {true, fullest, seen.firstWrite};
}

void readEnd(std::string_view trace, const CompleteSource& source, Recording& recording) {
    const std::size_t start = trace.rfind("x ");
    if (start == std::string_view::npos || (start > 0 && trace[start - 1] != '\n'))
        return;
    TraceEvent event(trace.substr(start, trace.find('\n', start) - start));
    recording.lastLine = source.ownLine(event.number());
    const std::string_view reason = event.word();
    recording.end = reason == "crash"  ? Recording::End::Crashed
                    : reason == "time" ? Recording::End::TimedOut
                                       : Recording::End::TooLong;
}

} // namespace

bool readSteps(std::string_view trace, const CompleteSource& source, const Grid& clues,
               Recording& recording, std::size_t stepsAfterSolution) {
    constexpr std::size_t lastBytes = 4096;
    readEnd(trace.substr(trace.size() - std::min(trace.size(), lastBytes)), source, recording);
    const BoardChoice choice = chooseBoard(trace, {source, recording.calls, clues.board()}, clues);
    if (!choice.hasBoard)
        return false;

    StepBuilder steps(clues, recording);
    TraceWalk walk(source, recording.calls, clues.board());
    std::optional<std::size_t> solvedAt;
    std::optional<BoardWrite> last;
    const auto onWrite = [&](const BoardWrite& write) {
        if (write.origin.write < choice.firstWrite ||
            write.number != choice.number.value_or(write.number))
            return true;
        const bool isSameBoard = choice.number || (last && last->number == write.number);
        // A copy with no new digit is not a step. The program may be in the middle of copying.
        if (!isSameBoard && (solvedAt || steps.grid().extends(*write.board)))
            return true;
        if (isSameBoard && write.cell)
            steps.write(*write.cell, (*write.board)[*write.cell], write.origin,
                        walk.recursionDepth());
        else
            steps.moveTo(*write.board, write.origin, walk.recursionDepth());
        last = write;
        if (!solvedAt && steps.isSolved())
            solvedAt = recording.moves.size();
        return !solvedAt || recording.moves.size() < *solvedAt + stepsAfterSolution;
    };
    walk.run(trace, onWrite, [&](const Recording::Origin& origin) {
        if (solvedAt != recording.moves.size())
            steps.leave(walk.depth(), origin);
    });

    if (!solvedAt && recording.calls.isFull())
        recording.end = Recording::End::TooLong;
    if (solvedAt) {
        const auto kept = static_cast<std::ptrdiff_t>(
            std::min(*solvedAt + stepsAfterSolution, recording.moves.size()));
        recording.moves.erase(recording.moves.begin() + kept, recording.moves.end());
        recording.origins.resize(recording.moves.size());
    } else if (last && last->board->blanks().empty() && last->board->clashes().empty()) {
        // Digits that the program left behind happen to complete the solution.
        steps.moveTo(*last->board, last->origin, 0);
    } else if (recording.end == Recording::End::Finished) {
        steps.finish();
    }
    return true;
}

} // namespace lowbit
