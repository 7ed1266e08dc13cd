"""Solves $board Sudoku by backtracking.

It reads one puzzle on each line, with $blanks for a blank, until "end".
With --trace it also prints each step.
"""

import sys

TRACING = "--trace" in sys.argv[1:]

# How each digit is written.
SYMBOLS = $symbols

# A unit is a group of cells that must hold every digit once. Cells are numbered in reading order.
CELLS = $unitCells

# The units of each cell, in the order of the table above.
UNITS = [[unit for unit in range($units) if cell in CELLS[unit]] for cell in range($cells)]
