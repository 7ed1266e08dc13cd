// The digit that is written so, or 0 for a blank, or none.
int valueOf(const std::string& symbol) {
    for (int d = 1; d <= $size; ++d)
        if (symbol == symbolOf(d)) return d;
    return symbol == "." || symbol == "0" ? 0 : none;
}

// Starts afresh from a puzzle's clues. Returns false if two of them clash.
bool load(const std::vector<int>& clues) {
    for (int& digit : grid)
        digit = 0;
    int cell = 0;
    for (int digit : clues) {
        if (digit != 0 && !fits(cell, digit)) return false;
        grid[cell++] = digit;
    }
    return true;
}
