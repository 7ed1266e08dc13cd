def load(puzzle: list[str]) -> bool:
    """Starts afresh from a puzzle's clues. Returns False if two of them clash."""
    grid[:] = [SYMBOLS.index(symbol) + 1 if symbol in SYMBOLS else 0 for symbol in puzzle]
    return all(digit == 0 or fits(cell, digit) for cell, digit in enumerate(grid))
