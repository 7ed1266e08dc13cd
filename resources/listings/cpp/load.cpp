// The bit of the digit that is written so, or 0 for a blank, or none.
int valueOf(const std::string& symbol) {
    for (int i = 0; i < $size; ++i)
        if (symbol == symbols[i]) return 1 << i;
    return symbol == "." || symbol == "0" ? 0 : none;
}

// Starts afresh from a puzzle's clues. Returns false if two of them clash.
bool load(const std::vector<int>& clues) {
    for (int& digit : grid)
        digit = 0;
    for (int& digits : freeDigits)
        digits = $allDigits;
    int cell = 0;
    for (int bit : clues) {
        if ((candidates(cell) & bit) != bit) return false;
        flip(cell++, bit);
    }
    return true;
}
