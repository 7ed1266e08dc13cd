// Revises arcs. Returns a cell that is
// left with no candidate, if there is one.
int propagate() {
    Queue queue;
    for (int cell = 0; cell < $cells; ++cell) {
        if (grid[cell] != 0) continue;
        domain[cell] = candidates(cell);
        if (domain[cell] == 0) return cell;
        addArcsTo(cell, queue);
    }
    for (auto i = 0U; i < queue.size(); ++i) {
        auto [cell, peer] = queue[i];
        int bit = domain[cell] & domain[peer];
        if (bit == 0) continue;
        domain[cell] -= bit;
        if (domain[cell] == 0) return cell;
        addArcsTo(cell, queue);
    }
    return none;
}
