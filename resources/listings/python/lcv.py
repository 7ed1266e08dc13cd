def least_constraining(
    cell: int, x: int
) -> int:
    """The bit of x that costs the least."""
    best, least = 0, $abovePeers
    while x != 0:
        bit = x & -x
        n = cost(cell, bit)
        if n < least:
            best, least = bit, n
        x -= bit
    return best
