// The cell with the smallest domain.
int chooseCell() {
    int best = propagate();
    if (best != none) return best;
    int fewest = $aboveSize;
    for (int cell = 0; cell < $cells; ++cell) {
        int n = count(domain[cell]);
        if (grid[cell] == 0 && n < fewest) {
            best = cell;
            fewest = n;
        }
    }
    return best;
}
