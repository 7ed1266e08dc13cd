// The first empty cell.
int chooseCell() {
    for (int cell = 0; cell < $cells; ++cell)
        if (grid[cell] == 0) return cell;
    return none;
}
