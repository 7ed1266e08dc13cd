// How many empty peers would lose the bit.
int cost(int cell, int bit) {
    int n = 0;
    for (int peer : peers.of[cell]) {
        if (grid[peer] != 0) continue;
        if (candidates(peer) & bit) ++n;
    }
    return n;
}
