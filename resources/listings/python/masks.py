# A set of digits is a $size-bit mask, in which bit 0 is the first digit.
grid = [0] * $cells  # Each cell's digit as one bit, or 0.
free_digits = [0] * $units  # What each unit still lacks.


def candidates(cell: int) -> int:
    digits = $allDigits
    for unit in UNITS[cell]:
        digits &= free_digits[unit]
    return digits


def symbol_of(bit: int) -> str:
    return SYMBOLS[bit.bit_length() - 1]


def empty_cells() -> list[int]:
    return [cell for cell in range($cells) if grid[cell] == 0]


def flip(cell: int, bit: int) -> None:
    """Puts the digit in or takes it out, since XOR undoes itself."""
    grid[cell] ^= bit
    for unit in UNITS[cell]:
        free_digits[unit] ^= bit


def trace(step: str, cell: int, bit: int) -> None:
    if TRACING:
        print(f"{step} r{cell // $size + 1}c{cell % $size + 1} {symbol_of(bit)}")


def place(cell: int, bit: int) -> None:
    flip(cell, bit)
    trace("place", cell, bit)


def undo(cell: int, bit: int) -> None:
    flip(cell, bit)
    trace("undo", cell, bit)
