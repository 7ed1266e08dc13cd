#pragma once

#include "core/board/grid.h"
#include "core/program/build.h"
#include "core/program/input_form.h"
#include "core/program/run.h"

#include <span>

namespace lowbit {

/// A learner's solver that is ready to run, and the way in which it takes its puzzles.
struct Program {
    static constexpr Duration defaultTimeLimit{2};
    static constexpr Duration shortestTimeLimit{0.01};
    static constexpr Duration longestTimeLimit{3600};

    QStringList command{};
    InputForm input = InputForm::Lines;
    Duration timeLimit = defaultTimeLimit; ///< The time allowed for each puzzle.
    /// The compiled source that `command` runs. It is null if the learner gave only a command.
    std::shared_ptr<const Build> build{};
    /// Environment variables to set for the program, each as "NAME=value".
    QStringList environment{};

    /// Returns exactly the text that the program gets for these puzzles.
    QByteArray inputFor(std::span<const Grid> puzzles) const;
    Run run(std::span<const Grid> puzzles, Duration limit, const Cancelled& cancelled) const {
        return Run::of(environment.isEmpty() ? command : QStringList{"env"} + environment + command,
                       inputFor(puzzles), limit, cancelled);
    }
};

} // namespace lowbit
