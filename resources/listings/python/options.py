def options(c: int) -> int:
    """A cell's digits or a digit's places."""
    if c < $cells: return candidates(c)
    places = 0
    cells = CELLS[unit_of(c)]
    for i, cell in enumerate(cells):
        if grid[cell] != 0: continue
        if candidates(cell) & bit_of(c):
            places |= 1 << i
    return places
