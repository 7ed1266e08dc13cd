def choose_cell() -> int | None:
    """The first empty cell, unless some
    cell has no candidate left."""
    cells = empty_cells()
    for cell in cells:
        if candidates(cell) == 0: return cell
    return cells[0] if cells else None
