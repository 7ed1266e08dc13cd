#include <iostream>
#include <lowbit.h>

int main(int argc, char** argv) {
    const auto puzzle = lowbit::Grid::fromLine(argc > 1 ? argv[1] : "");
    if (!puzzle)
        return 2;
    const lowbit::Answer answer = lowbit::solve(*puzzle, 2);
    std::cout << (answer.count == 1 ? answer.solution.toLine() : "not unique") << '\n';
}
