// The first empty cell, unless some cell
// has no candidate left.
int chooseCell() {
    int first = none;
    for (int cell = 0; cell < $cells; ++cell) {
        if (grid[cell] != 0) continue;
        if (!candidates(cell)) return cell;
        if (first == none) first = cell;
    }
    return first;
}
