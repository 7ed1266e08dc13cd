// Solves $board Sudoku by backtracking. It reads one puzzle on each line, with $blanks for a
// blank, until "end". With --trace it also prints each step.

#include <bitset>
#include <iostream>
#include <sstream>
#include <string>
#include <vector>

constexpr int none = -1;

// How each digit is written.
const std::string symbols[$size] = $symbols;

// A unit is a group of cells that must hold every digit once. Cells are numbered in reading order.
const int unitCells[$units][$size] = $unitCells;

// The units of each cell, in the order of the table above.
const struct Units {
    std::vector<int> of[$cells];

    Units() {
        for (int unit = 0; unit < $units; ++unit)
            for (int cell : unitCells[unit])
                of[cell].push_back(unit);
    }
} units;
