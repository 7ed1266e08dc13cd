def answer(line: str) -> str:
    puzzle = symbols_in(line)
    if len(puzzle) != $cells or not set(puzzle) <= {".", "0", *SYMBOLS}:
        return "unreadable"
    if not load(puzzle) or not solve():
        return "no solution"
    return SEPARATOR.join(map(symbol_of, grid))
