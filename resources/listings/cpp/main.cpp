int main(int argc, char** argv) {
    tracing = argc > 1 && std::string(argv[1]) == "--trace";
    std::vector<std::string> puzzle;
    while (readPuzzle(puzzle))
        std::cout << answer(puzzle) + '\n';
}
