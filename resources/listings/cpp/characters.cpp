// A puzzle has one character for each cell, with nothing between the cells.
const char* const separator = "";

// Reads the symbols of the next puzzle. Returns false at the end.
bool readPuzzle(std::vector<std::string>& puzzle) {
    std::string word;
    if (!(std::cin >> word) || word == "end") return false;
    std::cin.ignore(1000, '\n'); // A jigsaw's regions may follow the first word.
    puzzle.clear();
    for (char character : word)
        puzzle.emplace_back(1, character);
    return true;
}
