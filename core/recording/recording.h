#pragma once

#include "core/program/source.h"
#include "core/replay/replay.h"

#include <QSet>

#include <chrono>

namespace lowbit {

/// A call of one of the learner's functions that has not returned yet.
struct OpenCall {
    QString function{};
    /// The line that this call is running. For a caller, that is the line of its call.
    SourceLine line = 0;

    friend bool operator==(const OpenCall&, const OpenCall&) = default;
};

/// Every call stack of a run, stored as a tree. Two stacks with the same callers share those
/// callers, so a recording needs only one number for the stack of each step.
class CallTree {
public:
    using Index = std::uint32_t;
    static constexpr Index root = 0; ///< The empty stack.

    /// Returns the stack that results when `caller` calls the function from this line.
    Index enter(Index caller, SourceLine callLine, const QString& function);
    Index callerOf(Index stack) const { return nodes_[stack].caller; }
    const QString& functionOf(Index stack) const { return functions_[nodes_[stack].function]; }
    /// Returns whether the tree has reached the limit that keeps its memory bounded.
    bool isFull() const { return nodes_.size() >= 4'000'000; }
    /// Returns whether the function has called itself, directly or through other functions.
    bool isRecursive(const QString& function) const { return recursive_.contains(function); }
    /// Returns the calls of a stack whose innermost call is at `line`, outermost first. Functions
    /// that Lowbit has added to the source are left out.
    std::vector<OpenCall> callsOf(Index stack, SourceLine line) const;
    bool isNewest(Index stack) const { return stack + 1 == nodes_.size(); }

private:
    /// A run may have millions of nodes, so a node holds only numbers.
    struct Node {
        Index caller = root;
        Index firstCallee = root;
        Index nextSibling = root; ///< Another callee of the same caller.
        SourceLine callLine = 0;
        std::uint32_t function = 0; ///< An index into `functions_`.
    };
    std::vector<Node> nodes_ = std::vector<Node>(1);
    QStringList functions_{QString()};
    QSet<QString> recursive_;
};

/// The steps that a learner's unchanged program took on one puzzle, each with its place in the
/// source.
struct Recording {
    /// A recording ends after this many writes to the board, and after this much time.
    static constexpr std::size_t mostWrites = 2'000'000;
    static constexpr std::chrono::seconds longestTime{10};

    enum class End : std::uint8_t {
        Finished, ///< The program ended normally.
        Crashed,
        TimedOut, ///< The program was still running after `timeLimit`.
        TooLong,  ///< The program made `mostWrites` writes, or too many different calls.
    };
    /// Where the program was when it took a step.
    struct Origin {
        SourceLine line = 0;
        CallTree::Index stack = CallTree::root;
        std::uint32_t write = 0; ///< How many writes to the board came before this step.
        /// True for the undo of a digit that the program left on its board when a call returned.
        bool isAtReturn = false;
    };

    Source source{};
    /// The program's whole input. The steps are those of the last puzzle.
    std::vector<Grid> puzzles{};
    /// The legal steps, which a Search can repeat, and the first mistake among the steps.
    Replay replay{};
    /// Every step, including those from the first illegal step on. Element 0 is step 1.
    std::vector<LoggedSearch::Move> moves{};
    std::vector<Origin> origins{}; ///< One for each element of `moves`.
    CallTree calls{};
    /// Whether the program printed the right answer. If it did, then an unusual step is only a way
    /// of searching that Lowbit does not know, and not a mistake.
    bool answersRightly = false;
    End end = End::Finished;
    std::chrono::seconds timeLimit = longestTime;
    SourceLine lastLine = 0; ///< Where the program crashed or was stopped.

    /// Returns the line that took the step, or 0 if there is no such step.
    SourceLine lineOf(StepCount step) const;
    /// Returns the calls that were open during the step, outermost first.
    std::vector<OpenCall> callsAt(StepCount step) const;
    StepCount placements() const;
};

} // namespace lowbit
