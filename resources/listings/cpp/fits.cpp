// A digit fits if no peer holds it.
bool fits(int cell, int d) {
    bool isFree = true;
    for (int peer : peers.of[cell])
        if (grid[peer] == d) isFree = false;
    return isFree;
}
