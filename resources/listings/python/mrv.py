def choose_cell() -> int | None:
    """The cell with the fewest candidates."""
    best, fewest = None, $aboveSize
    for cell in empty_cells():
        n = candidates(cell).bit_count()
        if n == 0: return cell
        if n < fewest:
            best, fewest = cell, n
    return best
