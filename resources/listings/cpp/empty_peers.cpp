int emptyPeers(int cell) {
    int n = 0;
    for (int peer : peers.of[cell])
        if (grid[peer] == 0) ++n;
    return n;
}
