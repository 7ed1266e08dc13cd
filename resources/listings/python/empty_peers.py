def empty_peers(cell: int) -> int:
    return sum(grid[peer] == 0
               for peer in PEERS[cell])
