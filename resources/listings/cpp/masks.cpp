// A set of digits is a $size-bit mask, in which bit 0 is the first digit.
// Each cell's digit as one bit, or 0.
int grid[$cells];
// The digits that each unit still lacks.
int freeDigits[$units];
bool tracing = false;

int candidates(int cell) {
    int digits = $allDigits;
    for (int unit : units.of[cell])
        digits &= freeDigits[unit];
    return digits;
}

int count(int mask) {
    return static_cast<int>(std::bitset<$size>(static_cast<unsigned>(mask)).count());
}

const std::string& symbolOf(int bit) {
    return symbols[count(bit - 1)];
}

// Puts the digit in or takes it out, since XOR undoes itself.
void flip(int cell, int bit) {
    grid[cell] ^= bit;
    for (int unit : units.of[cell])
        freeDigits[unit] ^= bit;
}

void trace(const char* step, int cell, int bit) {
    std::cout << step << " r" << cell / $size + 1 << 'c' << cell % $size + 1;
    std::cout << ' ' << symbolOf(bit) << '\n';
}

void place(int cell, int bit) {
    flip(cell, bit);
    if (tracing) trace("place", cell, bit);
}

void undo(int cell, int bit) {
    flip(cell, bit);
    if (tracing) trace("undo", cell, bit);
}
