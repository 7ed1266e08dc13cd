// The cell with the fewest candidates.
int chooseCell() {
    int best = none, fewest = $aboveSize;
    for (int cell = 0; cell < $cells; ++cell) {
        if (grid[cell] != 0) continue;
        int n = count(candidates(cell));
        if (n == 0) return cell;
        if (n < fewest) {
            best = cell;
            fewest = n;
        }
    }
    return best;
}
