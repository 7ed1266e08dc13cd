std::string answer(const std::vector<std::string>& puzzle) {
    if (puzzle.size() != $cells) return "unreadable";
    std::vector<int> clues;
    for (const std::string& symbol : puzzle) {
        clues.push_back(valueOf(symbol));
        if (clues.back() == none) return "unreadable";
    }
    if (!load(clues) || !solve()) return "no solution";
    std::string solution = symbolOf(grid[0]);
    for (int cell = 1; cell < $cells; ++cell)
        solution += separator + symbolOf(grid[cell]);
    return solution;
}
