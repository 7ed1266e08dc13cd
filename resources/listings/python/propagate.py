def propagate() -> int | None:
    """Revises arcs. Returns a cell that is
    left with no candidate, if there is
    one."""
    queue: Queue = []
    for cell in empty_cells():
        domain[cell] = candidates(cell)
        if domain[cell] == 0: return cell
        add_arcs_to(cell, queue)
    while queue:
        cell, peer = queue.pop(0)
        bit = domain[cell] & domain[peer]
        if bit == 0: continue
        domain[cell] -= bit
        if domain[cell] == 0: return cell
        add_arcs_to(cell, queue)
    return None
