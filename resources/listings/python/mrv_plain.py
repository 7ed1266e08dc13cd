def choose_cell() -> int | None:
    """The cell with the fewest candidates."""
    best, fewest = None, $aboveSize
    for cell in empty_cells():
        n = 0
        for d in range(1, $aboveSize):
            if fits(cell, d): n += 1
        if n < fewest:
            best, fewest = cell, n
    return best
