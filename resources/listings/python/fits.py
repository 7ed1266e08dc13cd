def fits(cell: int, d: int) -> bool:
    """A digit fits if no peer holds it."""
    seen = [grid[p] for p in PEERS[cell]]
    return d not in seen
