// A cell's digits, or a digit's places.
int options(int c) {
    if (c < $cells) return candidates(c);
    int places = 0;
    for (int i = 0; i < $size; ++i) {
        int cell = cellAt(c, i);
        if (grid[cell] != 0) continue;
        if (candidates(cell) & bitOf(c)) {
            places |= 1 << i;
        }
    }
    return places;
}
