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

// A set of digits is a $size-bit mask, in which bit 0 is the first digit.
// Each cell's digit as one bit, or 0.
int grid[$cells];
// The digits that each unit still lacks.
int freeDigits[$units];
bool tracing = false;

int candidates(int cell) {
    int digits = $allDigits;
    for (int unit : units.of[cell])
        digits &= freeDigits[unit];
    return digits;
}

int count(int mask) {
    return static_cast<int>(std::bitset<$size>(static_cast<unsigned>(mask)).count());
}

const std::string& symbolOf(int bit) {
    return symbols[count(bit - 1)];
}

// Puts the digit in or takes it out, since XOR undoes itself.
void flip(int cell, int bit) {
    grid[cell] ^= bit;
    for (int unit : units.of[cell])
        freeDigits[unit] ^= bit;
}

void trace(const char* step, int cell, int bit) {
    std::cout << step << " r" << cell / $size + 1 << 'c' << cell % $size + 1;
    std::cout << ' ' << symbolOf(bit) << '\n';
}

void place(int cell, int bit) {
    flip(cell, bit);
    if (tracing) trace("place", cell, bit);
}

void undo(int cell, int bit) {
    flip(cell, bit);
    if (tracing) trace("undo", cell, bit);
}
