#pragma once

#include "core/program/input_form.h"

namespace lowbit {

/// The puzzles with which Lowbit finds out how a program behaves. Each has one solution.
struct SamplePuzzles {
    /// No two blanks share a row, a column or a box, so a solver with a missing check still
    /// succeeds.
    std::array<Grid, 2> threeBlanks;
    Grid full;
    /// A solver that goes in reading order takes a few hundred steps on this puzzle.
    Grid modest;
    /// No solver can finish this puzzle without a wrong guess, except by rare luck.
    Grid needsGuesses;

    /// Returns the puzzles on the board of this form.
    static const SamplePuzzles& of(InputForm form);
};

/// Returns a puzzle with one solution, whose search is short enough to watch step by step. The
/// board must have no RegionFault.
Grid smallTestPuzzle(const Board& board);

} // namespace lowbit
