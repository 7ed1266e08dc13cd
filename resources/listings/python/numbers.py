# A puzzle has one number for each cell, with spaces between the cells.
SEPARATOR = " "


def symbols_in(line: str) -> list[str]:
    return line.split()
