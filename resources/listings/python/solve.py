def solve() -> bool:  # @start
    cell = choose_cell()  # @choose
    if cell is None: return $whenFull  # @check
    x = $candidates  # @mask
    while x != 0:  # @loop
        bit = x & -x  # @lowbit
        place(cell, bit)  # @place
        if solve(): return True  # @recurse
        undo(cell, bit)  # @undo
        x -= bit  # @drop
    return False  # @fail
