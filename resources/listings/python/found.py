def found() -> bool:
    """Counts a solution. Returning false
    makes the search go on."""
    global solutions
    solutions += 1
    return False
