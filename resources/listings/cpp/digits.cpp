// Each cell's digit, or 0.
int grid[$cells];
bool tracing = false;

const std::string& symbolOf(int digit) {
    return symbols[digit - 1];
}

void trace(const char* step, int cell, int digit) {
    std::cout << step << " r" << cell / $size + 1 << 'c' << cell % $size + 1;
    std::cout << ' ' << symbolOf(digit) << '\n';
}

void place(int cell, int digit) {
    grid[cell] = digit;
    if (tracing) trace("place", cell, digit);
}

void undo(int cell, int digit) {
    grid[cell] = 0;
    if (tracing) trace("undo", cell, digit);
}
