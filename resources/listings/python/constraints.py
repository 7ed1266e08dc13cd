# Each unit's cells, in reading order.
CELLS = [[cell for cell in range(81) if unit in UNITS[cell]] for unit in range(27)]


# A constraint is a number. Those below 81 are the cells, each of which needs a digit. Each of the
# other 243 is a digit that needs a place in a unit.
def unit_of(constraint: int) -> int:
    return (constraint - 81) // 9


def bit_of(constraint: int) -> int:
    return 1 << constraint % 9


def is_missing(constraint: int) -> bool:
    return free_digits[unit_of(constraint)] & bit_of(constraint) != 0


def option(constraint: int, bit: int) -> tuple[int, int]:
    """The cell and the digit that a bit of the constraint's options stands for."""
    if constraint < 81:
        return constraint, bit
    return CELLS[unit_of(constraint)][bit.bit_length() - 1], bit_of(constraint)


def place_option(constraint: int, bit: int) -> None:
    place(*option(constraint, bit))


def undo_option(constraint: int, bit: int) -> None:
    undo(*option(constraint, bit))
