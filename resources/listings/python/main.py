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


def answer(line: str) -> str:
    puzzle = symbols_in(line)
    if len(puzzle) != $cells or not set(puzzle) <= {".", "0", *SYMBOLS}:
        return "unreadable"
    if not load(puzzle) or not solve():
        return "no solution"
    return SEPARATOR.join(symbol_of(bit) for bit in grid)


def main() -> None:
    for line in map(str.strip, sys.stdin):
        if line == "end":
            break
        if line:
            print(answer(line), flush=True)


if __name__ == "__main__":
    main()
