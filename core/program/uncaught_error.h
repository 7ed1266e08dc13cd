#pragma once

#include "core/program/program.h"

namespace lowbit {

/// An exception or a failed assertion that ended a program, as its runtime reported it.
struct UncaughtError {
    enum class Cause : std::uint8_t {
        Unknown,
        Input,        ///< The program read past the end of its input, or could not parse the input.
        Surroundings, ///< The program needs something that is missing, such as a library.
        Mistake,      ///< No form of input can explain the error, so the program has a mistake.
    };

    QString message{};   ///< For example, "IndexError: list index out of range".
    SourceLine line = 0; ///< The learner's line that was running.
    Cause cause = Cause::Unknown;

    static std::optional<UncaughtError> in(const Run& run, const Program& program);
};

/// Returns whether the way in which the run ended says nothing against the answers before it.
///
/// A command must end with the exit status 0. A source may end with any status, may go on running,
/// and may fail at the end of its input, because its exercise may not care about these things.
bool endsHarmlessly(const Run& run, const Program& program);

/// Returns the run with the learner's own file name and line numbers in its standard error.
Run inOwnTerms(Run run, const Program& program);

} // namespace lowbit
