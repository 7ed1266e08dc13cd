def found() -> bool:
    """Counts a solution. Returning false
    makes the search go on."""
    solutions.append(grid.copy())
    return False
