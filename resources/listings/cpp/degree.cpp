// The fewest candidates. Between guesses,
// the most empty peers break a tie.
int chooseCell() {
    int best = none, fewest = $aboveSize, most = 0;
    for (int cell = 0; cell < $cells; ++cell) {
        if (grid[cell] != 0) continue;
        int n = count(candidates(cell));
        if (n == 0) return cell;
        if (n > fewest) continue;
        int d = n > 1 ? emptyPeers(cell) : 0;
        if (n < fewest || d > most) {
            best = cell;
            fewest = n;
            most = d;
        }
    }
    return best;
}
