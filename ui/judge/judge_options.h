#pragma once

#include "core/program/program.h"

namespace lowbit {

/// The puzzles on which solvers are judged, and the time that they get.
struct JudgeOptions {
    enum class Puzzles : std::uint8_t { BuiltIn, Open, File };

    Puzzles puzzles = Puzzles::BuiltIn;
    QString file{}; ///< Used only for Puzzles::File.
    Duration timeLimit = Program::defaultTimeLimit;
};

} // namespace lowbit
