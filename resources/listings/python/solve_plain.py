def solve() -> bool:  # @start
    cell = choose_cell()  # @choose
    if cell is None: return $whenFull  # @check
    for d in range(1, $aboveSize):  # @loop
        if not fits(cell, d): continue  # @lowbit
        place(cell, d)  # @place
        if solve(): return True  # @recurse
        undo(cell, d)  # @undo
    return False  # @fail
