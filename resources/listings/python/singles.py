def choose_constraint() -> int | None:
    """A digit counts if it has one place
    or none."""
    return fewest_options(2)
