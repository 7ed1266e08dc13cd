std::string answer(const std::vector<std::string>& puzzle) {
    if (puzzle.size() != $cells) return "unreadable";
    std::vector<int> clues;
    for (const std::string& symbol : puzzle) {
        clues.push_back(valueOf(symbol));
        if (clues.back() == none) return "unreadable";
    }
    solutions = 0;
    if (load(clues)) solve();
    return std::to_string(solutions);
}
