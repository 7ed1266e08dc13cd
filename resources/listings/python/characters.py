# A puzzle has one character for each cell, with nothing between the cells.
SEPARATOR = ""


def symbols_in(line: str) -> list[str]:
    return list(line.split()[0])  # A jigsaw's regions may follow the first word.
