// The cell with the fewest candidates.
int chooseCell() {
    int best = none, fewest = $aboveSize;
    for (int cell = 0; cell < $cells; ++cell) {
        if (grid[cell] != 0) continue;
        int n = 0;
        for (int d = 1; d <= $size; ++d)
            if (fits(cell, d)) ++n;
        if (n < fewest) {
            best = cell;
            fewest = n;
        }
    }
    return best;
}
