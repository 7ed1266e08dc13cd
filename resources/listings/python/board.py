"""Solves Sudoku by backtracking.

It reads puzzles of 81 characters, with . or 0 for a blank, until "end".
With --trace it also prints each step.
"""

import sys

TRACING = "--trace" in sys.argv[1:]

# Each cell's row, column and box, among the 27 units.
UNITS = [(c // 9, 9 + c % 9, 18 + c // 27 * 3 + c % 9 // 3) for c in range(81)]

# A set of digits is a 9-bit mask, in which bit 0 is the digit 1.
grid = [0] * 81  # Each cell's digit as one bit, or 0.
free_digits = [0] * 27  # What each unit still lacks.


def row(cell: int) -> int:
    return free_digits[UNITS[cell][0]]


def col(cell: int) -> int:
    return free_digits[UNITS[cell][1]]


def box(cell: int) -> int:
    return free_digits[UNITS[cell][2]]


def candidates(cell: int) -> int:
    return row(cell) & col(cell) & box(cell)


def empty_cells() -> list[int]:
    return [cell for cell in range(81) if grid[cell] == 0]


def flip(cell: int, bit: int) -> None:
    """Puts the digit in or takes it out, since XOR undoes itself."""
    grid[cell] ^= bit
    for unit in UNITS[cell]:
        free_digits[unit] ^= bit


def trace(step: str, cell: int, bit: int) -> None:
    if TRACING:
        print(f"{step} r{cell // 9 + 1}c{cell % 9 + 1} {bit.bit_length()}")


def place(cell: int, bit: int) -> None:
    flip(cell, bit)
    trace("place", cell, bit)


def undo(cell: int, bit: int) -> None:
    flip(cell, bit)
    trace("undo", cell, bit)
