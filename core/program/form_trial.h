#pragma once

#include "core/program/program.h"

namespace lowbit {

/// What happened when a program got a very easy puzzle in one form.
struct FormTrial {
    /// How well the form fits the program, from the worst to the best. A wrong program must be
    /// judged too, so every sign that the program has understood the puzzle counts.
    enum class Fit : std::uint8_t {
        None,
        Searches,     ///< It printed steps, or failed in a way that no input explains.
        ShowsPuzzle,  ///< It printed the puzzle back.
        FillsBlanks,  ///< It printed the puzzle with some digits added.
        OmitsSecond,  ///< It solved one puzzle. Of two puzzles, it ignored the second.
        SolvesSingle, ///< It solved one puzzle, and it is made for one puzzle in each run.
        FailsSecond,  ///< It solved one puzzle. Of two puzzles, it got the second wrong.
        SolvesBoth,
    };
    enum class Puzzle : std::uint8_t {
        ThreeBlanks,
        NoBlank, ///< Even a program that can fill no blank may print this grid as its solution.
    };

    Program program{}; ///< The program, with the habits that the trial has shown.
    Fit fit = Fit::None;
    bool endsCleanly = false; ///< Whether it solved the puzzle, and then ended without an error.
    QByteArray input{};
    Run run{};

    static FormTrial of(const Program& program, Puzzle puzzle, Duration limit,
                        const Cancelled& cancelled);

    bool isBetterThan(const FormTrial& other) const {
        return std::pair(fit, endsCleanly) > std::pair(other.fit, other.endsCleanly);
    }
    /// Returns whether no other form needs to be tried.
    bool isConclusive() const {
        return endsCleanly && (fit == Fit::SolvesSingle || fit == Fit::SolvesBoth);
    }
};

} // namespace lowbit
