// Starts afresh from a puzzle's clues. Returns false if two of them clash.
bool load(const char* puzzle) {
    for (int& digit : grid)
        digit = 0;
    for (int& digits : freeDigits)
        digits = 0b111111111;
    for (int cell = 0; cell < 81; ++cell) {
        if (puzzle[cell] == '.' || puzzle[cell] == '0') continue;
        int bit = 1 << (puzzle[cell] - '1');
        if ((candidates(cell) & bit) == 0) return false;
        flip(cell, bit);
    }
    return true;
}

std::string answer(const std::string& line) {
    bool onlyDigits = line.find_first_not_of(".0123456789") == std::string::npos;
    if (line.size() != 81 || !onlyDigits) return "unreadable";
    if (!load(line.c_str()) || !solve()) return "no solution";
    std::string solution;
    for (int bit : grid)
        solution += std::to_string(digitOf(bit));
    return solution;
}

int main(int argc, char** argv) {
    tracing = argc > 1 && std::string(argv[1]) == "--trace";
    std::string line;
    while (std::cin >> line && line != "end")
        std::cout << answer(line) + '\n';
}
