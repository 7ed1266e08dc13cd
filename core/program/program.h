#pragma once

#include "core/board/grid.h"
#include "core/program/build.h"
#include "core/program/input_form.h"
#include "core/program/run.h"

#include <span>

namespace lowbit {

/// A puzzle is on another board than the program's form of input can hold.
struct BoardMismatch {
    Board ofProgram{};
    Board ofPuzzle{};
};

/// A learner's solver that is ready to run, and the way in which it takes its puzzles.
struct Program {
    static constexpr Duration defaultTimeLimit{2};
    static constexpr Duration shortestTimeLimit{0.01};
    static constexpr Duration longestTimeLimit{3600};

    /// What Lowbit has learned about the program by trying it on very easy puzzles.
    struct Habits {
        enum class Form : std::uint8_t { Untried, Fits, NothingFits };

        Form form = Form::Untried;
        Duration startUpTime{};
        bool takesOnePuzzle = false; ///< It answers one puzzle, although its form can hold several.
        /// It prints no grid, but only the sum that Project Euler's problem 96 asks for.
        bool printsOnlySum = false;
        bool keepsRunning = false; ///< It does not end after its answer, like a menu.
    };

    QStringList command{};
    InputForm input = InputForm::Lines;
    Duration timeLimit = defaultTimeLimit; ///< The time allowed for each puzzle.
    /// The compiled source that `command` runs. It is null if the learner gave only a command.
    std::shared_ptr<const Build> build{};
    /// Environment variables to set for the program, each as "NAME=value".
    QStringList environment{};
    InputDetails details{};
    Habits habits{};

    /// Returns the board of the program's puzzles. The form of input decides this.
    Board board() const { return rowOf(input).board(); }
    /// Returns whether the program can be given puzzles on this board. Its symbols do not matter.
    bool takes(const Board& other) const {
        return other.withSymbols(rowOf(input).symbols) == board();
    }
    /// Returns the puzzles in the program's own symbols. If the program cannot take one of the
    /// puzzles, returns the reason instead. The functions below need such converted puzzles.
    std::variant<std::vector<Grid>, BoardMismatch> converted(std::span<const Grid> puzzles) const;
    /// Returns how many puzzles the program can take in one run.
    std::size_t mostPuzzles() const { return habits.takesOnePuzzle ? 1 : rowOf(input).mostPuzzles; }
    /// Returns how many runs may go on at once. The runs of a command share their working folder.
    int parallelRuns() const;
    /// Returns the easy puzzles that must come before `count` real ones, if the program needs an
    /// exact number of puzzles.
    std::vector<Grid> paddingFor(std::size_t count) const;
    /// Returns exactly the text that the program gets for these puzzles.
    QByteArray inputFor(std::span<const Grid> puzzles) const;
    /// Runs the program once, for at most `limit` plus its start-up time. A compiled source runs in
    /// a new temporary folder. A command runs in Lowbit's own working folder.
    Run run(std::span<const Grid> puzzles, Duration limit, const Cancelled& cancelled,
            RunSettings settings = {}) const;
};

} // namespace lowbit
