# The other cells that share a unit with each cell.
PEERS = [{peer for unit in UNITS[cell] for peer in CELLS[unit]} - {cell} for cell in range($cells)]
