#pragma once

#include "core/recording/recording.h"

namespace lowbit {

/// A variable of the learner's program, or one element or field of a variable, ready to be shown.
struct Variable {
    QString name{};  ///< For example "rows", "[3]" or "next".
    QString value{}; ///< The value as text. For a list, this is its first elements.
    /// If the value is a number that the program uses as a set of digits, these are its bits as
    /// text, such as "000100110", and the digits that those bits stand for.
    QString bits{};
    std::optional<DigitSet> digits{};
    QString symbols{};           ///< `digits` in the symbols of the board, such as "236" or "BCP".
    bool hasJustChanged = false; ///< True if the line that has just run changed the value.
    std::vector<Variable> parts{};
};

struct Execution;
class VariableReader;

/// Every line that the program ran during some of its steps, with its variables after each line.
class LineTrace {
public:
    /// The position of a line in the trace. The same source line usually has many positions.
    using Position = std::size_t;

    LineTrace(std::shared_ptr<const Execution> execution, const Source& source, const Board& board);

    Position size() const;
    SourceLine lineAt(Position position) const;
    /// Returns how many steps the program has taken once this line has run.
    StepCount stepAt(Position position) const;
    /// Returns how many of the learner's calls are open at this line.
    std::size_t depthAt(Position position) const;
    /// Returns the position of the line that took the step, if the trace covers that step. For
    /// step 0, returns the line at which the program has finished reading its clues.
    std::optional<Position> positionOf(StepCount step) const;
    /// Returns the open calls, outermost first.
    std::vector<OpenCall> callsAt(Position position) const;
    /// Returns the variables of one of those calls once the line has run, and then the global ones.
    std::vector<Variable> variablesAt(Position position, std::size_t call) const;

private:
    std::vector<std::uint32_t> ownCallsAt(Position position) const;

    std::shared_ptr<const Execution> execution_;
    std::shared_ptr<const VariableReader> variables_;
    /// For each position, its visit (see execution.h). Lines that Lowbit has added have no
    /// position.
    std::vector<std::uint32_t> visits_;
};

} // namespace lowbit
