def fewest_options(limit: int) -> int | None:
    """The best cell, unless a digit has fewer
    places in a unit, and fewer than limit."""
    best = choose_cell()
    if best is None: return None
    n = options(best).bit_count()
    fewest = min(n, limit)
    for c in range($cells, $constraints):
        if fewest == 0: break
        if not is_missing(c): continue
        n = options(c).bit_count()
        if n < fewest:
            best, fewest = c, n
    return best
