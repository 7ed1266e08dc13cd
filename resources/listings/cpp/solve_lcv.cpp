bool solve() {                                 // @start
    int cell = chooseCell();                   // @choose
    if (cell == none) return true;             // @check
    int x = row(cell) & col(cell) & box(cell); // @mask
    while (x != 0) {                           // @loop
        int bit = leastConstraining(cell, x);  // @lowbit
        place(cell, bit);                      // @place
        if (solve()) return true;              // @recurse
        undo(cell, bit);                       // @undo
        x -= bit;                              // @drop
    }
    return false; // @fail
}
