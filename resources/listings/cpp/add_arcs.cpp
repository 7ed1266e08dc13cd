// Only a cell with one candidate can
// take a candidate from its peers.
void addArcsTo(int cell, Queue& queue) {
    if (count(domain[cell]) != 1) return;
    for (int peer : peers.of[cell]) {
        if (grid[peer] != 0) continue;
        queue.push_back({peer, cell});
    }
}
