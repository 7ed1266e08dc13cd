// The bit of the digit that is written so, or 0 for a blank, or none.
int bitFor(const std::string& symbol) {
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

std::string answer(const std::vector<std::string>& puzzle) {
    if (puzzle.size() != $cells) return "unreadable";
    std::vector<int> clues;
    for (const std::string& symbol : puzzle) {
        clues.push_back(bitFor(symbol));
        if (clues.back() == none) return "unreadable";
    }
    if (!load(clues) || !solve()) return "no solution";
    std::string solution = symbolOf(grid[0]);
    for (int cell = 1; cell < $cells; ++cell)
        solution += separator + symbolOf(grid[cell]);
    return solution;
}

int main(int argc, char** argv) {
    tracing = argc > 1 && std::string(argv[1]) == "--trace";
    std::vector<std::string> puzzle;
    while (readPuzzle(puzzle))
        std::cout << answer(puzzle) + '\n';
}
