def choose_constraint() -> int | None:
    """Cells and digits compete as equals."""
    return fewest_options($size)
