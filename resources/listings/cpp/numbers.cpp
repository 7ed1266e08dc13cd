// A puzzle has one number for each cell, with spaces between the cells.
const char* const separator = " ";

// Reads the symbols of the next puzzle. Returns false at the end.
bool readPuzzle(std::vector<std::string>& puzzle) {
    std::string line;
    std::getline(std::cin >> std::ws, line);
    std::istringstream words(line);
    puzzle.clear();
    for (std::string word; words >> word;)
        puzzle.push_back(word);
    return !puzzle.empty() && puzzle[0] != "end";
}
