// Solves Sudoku by backtracking. It reads puzzles of 81 characters, with . or 0 for a blank, until
// "end". With --trace it also prints each step.

#include <bitset>
#include <iostream>
#include <string>

constexpr int none = -1;

// A set of digits is a 9-bit mask, in which bit 0 is the digit 1.
int grid[81];       // Each cell's digit as one bit, or 0.
int freeDigits[27]; // What each unit still lacks: the rows, then the columns, then the boxes.
bool tracing = false;

int& row(int cell) {
    return freeDigits[cell / 9];
}

int& col(int cell) {
    return freeDigits[9 + cell % 9];
}

int& box(int cell) {
    return freeDigits[18 + cell / 27 * 3 + cell % 9 / 3];
}

int candidates(int cell) {
    return row(cell) & col(cell) & box(cell);
}

int count(int mask) {
    return static_cast<int>(std::bitset<9>(static_cast<unsigned>(mask)).count());
}

int digitOf(int bit) {
    return count(bit - 1) + 1;
}

// Puts the digit in or takes it out, since XOR undoes itself.
void flip(int cell, int bit) {
    grid[cell] ^= bit;
    row(cell) ^= bit;
    col(cell) ^= bit;
    box(cell) ^= bit;
}

void trace(const char* step, int cell, int bit) {
    std::cout << step << " r" << cell / 9 + 1 << 'c' << cell % 9 + 1 << ' ' << digitOf(bit) << '\n';
}

void place(int cell, int bit) {
    flip(cell, bit);
    if (tracing) trace("place", cell, bit);
}

void undo(int cell, int bit) {
    flip(cell, bit);
    if (tracing) trace("undo", cell, bit);
}
