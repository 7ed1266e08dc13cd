# A constraint is a number. Those below $cells are the cells, each of which needs a digit. Each of the
# others is a digit that needs a place in a unit.
def unit_of(constraint: int) -> int:
    return (constraint - $cells) // $size


def bit_of(constraint: int) -> int:
    return 1 << constraint % $size


def is_missing(constraint: int) -> bool:
    return free_digits[unit_of(constraint)] & bit_of(constraint) != 0


def option(constraint: int, bit: int) -> tuple[int, int]:
    """The cell and the digit that a bit of the constraint's options stands for."""
    if constraint < $cells:
        return constraint, bit
    return CELLS[unit_of(constraint)][bit.bit_length() - 1], bit_of(constraint)


def place_option(constraint: int, bit: int) -> None:
    place(*option(constraint, bit))


def undo_option(constraint: int, bit: int) -> None:
    undo(*option(constraint, bit))
