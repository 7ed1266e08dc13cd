"""A Sudoku solver with four functions left for you to write. Each is marked TODO."""

import sys

# The cells are numbered from 0 to 80 in reading order. A digit is stored as its bit: 1 for the
# digit 1, 2 for the digit 2, 4 for the digit 3, and so on. An empty cell holds 0.
grid = [0] * 81

# The mask of each row, column and box. A bit is 1 if that digit is still missing there.
rows = [0] * 9
columns = [0] * 9
boxes = [0] * 9


def row_of(cell: int) -> int:
    return cell // 9


def column_of(cell: int) -> int:
    return cell % 9


def box_of(cell: int) -> int:
    return row_of(cell) // 3 * 3 + column_of(cell) // 3


def count(mask: int) -> int:
    """How many bits of the mask are 1."""
    return bin(mask).count("1")


def place(cell: int, bit: int) -> None:
    """Writes the digit, and takes its bit out of the three masks."""
    grid[cell] = bit
    rows[row_of(cell)] -= bit
    columns[column_of(cell)] -= bit
    boxes[box_of(cell)] -= bit


def undo(cell: int, bit: int) -> None:
    # TODO 1: Do the opposite of place(). Empty the cell, and add the bit to the three masks.
    pass


def candidates(cell: int) -> int:
    # TODO 2: Join the masks of the cell's row, column and box with &, and return the result.
    return 0


def choose_cell() -> "int | None":
    # TODO 3: Look at every empty cell. Return the one for which count(candidates(cell)) is lowest.
    # Return None if no cell is empty.
    return None


def solve() -> bool:
    # TODO 4: Choose a cell. If there is none, the grid is solved. Otherwise take the cell's
    # candidates one by one with x & -x. Place each, call solve(), and undo it if that call fails.
    return False


def main() -> None:
    """Reads one puzzle on each line until "end", and prints each grid after solve()."""
    for line in map(str.strip, sys.stdin):
        if line == "end":
            break
        grid[:] = [0] * 81
        for masks in (rows, columns, boxes):
            masks[:] = [0b111111111] * 9
        for cell, symbol in enumerate(line):
            if symbol in "123456789":
                place(cell, 1 << (int(symbol) - 1))
        solve()
        print("".join(str(bit.bit_length()) for bit in grid), flush=True)


main()
