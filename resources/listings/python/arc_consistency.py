def choose_cell() -> int | None:
    """The cell with the smallest domain."""
    best, fewest = propagate(), $aboveSize
    if best is not None: return best
    for cell in empty_cells():
        n = domain[cell].bit_count()
        if n < fewest:
            best, fewest = cell, n
    return best
