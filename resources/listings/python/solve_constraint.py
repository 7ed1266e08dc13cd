def solve() -> bool:  # @start
    constraint = choose_constraint()  # @choose
    if constraint is None: return $whenFull  # @check
    x = options(constraint)  # @mask
    while x != 0:  # @loop
        bit = x & -x  # @lowbit
        place_option(constraint, bit)  # @place
        if solve(): return True  # @recurse
        undo_option(constraint, bit)  # @undo
        x -= bit  # @drop
    return False  # @fail
