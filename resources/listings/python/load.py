def load(puzzle: list[str]) -> bool:
    """Starts afresh from a puzzle's clues. Returns False if two of them clash."""
    grid[:] = [0] * $cells
    free_digits[:] = [$allDigits] * $units
    for cell, symbol in enumerate(puzzle):
        if symbol not in SYMBOLS:
            continue
        bit = 1 << SYMBOLS.index(symbol)
        if candidates(cell) & bit == 0:
            return False
        flip(cell, bit)
    return True
