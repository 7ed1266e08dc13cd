bool solve() {                          // @start
    int cell = chooseCell();            // @choose
    if (cell == none) return $whenFull; // @check
    int x = domain[cell];               // @mask
    while (x != 0) {                    // @loop
        int bit = x & -x;               // @lowbit
        place(cell, bit);               // @place
        if (solve()) return true;       // @recurse
        undo(cell, bit);                // @undo
        x -= bit;                       // @drop
    }
    return false; // @fail
}
