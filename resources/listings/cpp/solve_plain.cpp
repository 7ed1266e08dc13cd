bool solve() {                          // @start
    int cell = chooseCell();            // @choose
    if (cell == none) return $whenFull; // @check
    for (int d = 1; d <= $size; ++d) {  // @loop
        if (!fits(cell, d)) continue;   // @lowbit
        place(cell, d);                 // @place
        if (solve()) return true;       // @recurse
        undo(cell, d);                  // @undo
    }
    return false; // @fail
}
