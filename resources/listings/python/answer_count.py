def answer(line: str) -> str:
    global solutions
    puzzle = symbols_in(line)
    if len(puzzle) != $cells or not set(puzzle) <= {".", "0", *SYMBOLS}:
        return "unreadable"
    solutions = 0
    if load(puzzle):
        solve()
    return str(solutions)
