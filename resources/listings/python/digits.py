grid = [0] * $cells  # Each cell's digit, or 0.


def symbol_of(digit: int) -> str:
    return SYMBOLS[digit - 1]


def empty_cells() -> list[int]:
    return [cell for cell in range($cells) if grid[cell] == 0]


def trace(step: str, cell: int, digit: int) -> None:
    if TRACING:
        print(f"{step} r{cell // $size + 1}c{cell % $size + 1} {symbol_of(digit)}")


def place(cell: int, digit: int) -> None:
    grid[cell] = digit
    trace("place", cell, digit)


def undo(cell: int, digit: int) -> None:
    grid[cell] = 0
    trace("undo", cell, digit)
