def choose_cell() -> int | None:
    """The first empty cell."""
    for cell in range($cells):
        if grid[cell] == 0: return cell
    return None
