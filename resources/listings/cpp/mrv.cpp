// The cell with the fewest candidates.
int chooseCell() {
    int best = none, fewest = 10;
    for (int cell = 0; cell < 81; ++cell) {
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
