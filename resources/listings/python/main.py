def load(puzzle: str) -> bool:
    """Starts afresh from a puzzle's clues. Returns False if two of them clash."""
    grid[:] = [0] * 81
    free_digits[:] = [0b111111111] * 27
    for cell, character in enumerate(puzzle):
        if character in ".0":
            continue
        bit = 1 << (int(character) - 1)
        if candidates(cell) & bit == 0:
            return False
        flip(cell, bit)
    return True


def answer(line: str) -> str:
    if len(line) != 81 or not set(line) <= set(".0123456789"):
        return "unreadable"
    if not load(line) or not solve():
        return "no solution"
    return "".join(str(bit.bit_length()) for bit in grid)


def main() -> None:
    for line in map(str.strip, sys.stdin):
        if line == "end":
            break
        if line:
            print(answer(line), flush=True)


if __name__ == "__main__":
    main()
