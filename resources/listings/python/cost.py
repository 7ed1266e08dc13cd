def cost(cell: int, bit: int) -> int:
    """How many empty peers would lose bit."""
    return sum(candidates(peer) & bit != 0
               for peer in PEERS[cell]
               if grid[peer] == 0)
