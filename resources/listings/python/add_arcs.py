def add_arcs_to(c: int, queue: Queue) -> None:
    """Only a cell with one candidate can
    take a candidate from its peers."""
    if domain[c].bit_count() != 1: return
    for peer in sorted(PEERS[c]):
        if grid[peer] == 0:
            queue.append((peer, c))
