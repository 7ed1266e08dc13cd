def choose_cell() -> int | None:
    """The fewest candidates. Between guesses,
    the most empty peers break a tie."""
    best, fewest, most = None, $aboveSize, 0
    for cell in empty_cells():
        n = candidates(cell).bit_count()
        if n == 0: return cell
        if n > fewest: continue
        d = empty_peers(cell) if n > 1 else 0
        if n < fewest or d > most:
            best, fewest, most = cell, n, d
    return best
