#pragma once

#include "core/program/uncaught_error.h"

namespace lowbit {

/// Why a solver could not be judged at all. None of these causes says anything about its algorithm.
struct NotRun {
    enum class Cause : std::uint8_t { NotBuilt, NotStarted, NoInputFits, NotRead, OtherBoard };
    Cause cause = Cause::NotStarted;
    BuildError buildError{}; ///< Used only for NotBuilt.
    QStringList command{};
    QByteArray input{};                    ///< The input of `run`.
    Run run{};                             ///< The attempt that says the most about the cause.
    std::optional<UncaughtError> error{};  ///< The error that ended `run`.
    std::optional<InputForm> chosenForm{}; ///< The form that the learner asked for.
    SourceError sourceError{};             ///< Used only for NotRead.
    BoardMismatch boards{};                ///< Used only for OtherBoard.

    /// Returns the line of the compiler's error or of the uncaught error, or 0. If the learner
    /// chose the form of input, then that choice is the likelier cause of an uncaught error.
    SourceLine line() const { return error && !chosenForm ? error->line : buildError.line; }
};

/// What a learner hands to Lowbit: a source file, or a command for any other language.
struct Submission {
    std::variant<Source, QStringList> solver{};
    /// How the solver takes its puzzles. If this is empty, Lowbit finds the form by trying.
    std::optional<InputForm> input{};
    Duration timeLimit = Program::defaultTimeLimit;

    /// Compiles the solver, and finds how it takes its puzzles. This runs the solver. `cancelled`
    /// may be called from several threads.
    std::variant<Program, NotRun> prepare(const Cancelled& cancelled = neverCancelled) const;
};

} // namespace lowbit
