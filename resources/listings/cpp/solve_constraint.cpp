bool solve() {                                // @start
    int constraint = chooseConstraint();      // @choose
    if (constraint == none) return $whenFull; // @check
    int x = options(constraint);              // @mask
    while (x != 0) {                          // @loop
        int bit = x & -x;                     // @lowbit
        placeOption(constraint, bit);         // @place
        if (solve()) return true;             // @recurse
        undoOption(constraint, bit);          // @undo
        x -= bit;                             // @drop
    }
    return false; // @fail
}
