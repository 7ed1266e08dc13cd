def answer(line: str) -> str:
    puzzle = symbols_in(line)
    if len(puzzle) != $cells or not set(puzzle) <= {".", "0", *SYMBOLS}:
        return "unreadable"
    solutions.clear()
    if load(puzzle):
        solve()
    return str(len(solutions))
