def row(cell: int) -> int:
    return free_digits[UNITS[cell][0]]


def col(cell: int) -> int:
    return free_digits[UNITS[cell][1]]


def box(cell: int) -> int:
    return free_digits[UNITS[cell][2]]
