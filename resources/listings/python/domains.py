# The candidates that arc consistency leaves in each empty cell.
domain = [0] * $cells

# An arc leads from a cell to one of its peers.
Queue = list[tuple[int, int]]
