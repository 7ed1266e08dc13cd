# The twenty other cells that share a unit with each cell.
PEERS = [[b for b in range(81) if a != b and set(UNITS[a]) & set(UNITS[b])] for a in range(81)]
