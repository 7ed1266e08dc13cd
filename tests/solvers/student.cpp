// A solver as a student might write it, with global masks. Each argument turns on one bug or one
// style of output. The tests use this real program to check the features that judge a user's solver
// and replay its steps.

#include <array>
#include <bitset>
#include <chrono>
#include <csignal>
#include <fstream>
#include <iostream>
#include <set>
#include <string>
#include <thread>

#ifdef __linux__
#include <unistd.h>
#endif

namespace {

std::set<std::string> habits;
bool has(const char* habit) {
    return habits.contains(habit);
}

bool keepsMask, wrongBox, dropsResult, logs, readsInOrder;
int lastDigit = 9;

std::array<int, 81> grid;
std::array<int, 9> rows, columns, boxes;

int boxOf(int cell) {
    const int row = cell / 9;
    const int column = cell % 9;
    return wrongBox ? row / 3 + column / 3 * 3 + (row == 8 && column < 3 ? 3 : 0)
                    : row / 3 * 3 + column / 3;
}

int used(int cell) {
    return rows[cell / 9] | columns[cell % 9] | boxes[boxOf(cell)];
}

void put(int cell, int digit) {
    grid[cell] = digit;
    rows[cell / 9] |= 1 << digit;
    columns[cell % 9] |= 1 << digit;
    boxes[boxOf(cell)] |= 1 << digit;
}

void takeBack(int cell, int digit) {
    grid[cell] = 0;
    rows[cell / 9] &= ~(1 << digit);
    columns[cell % 9] &= ~(1 << digit);
    if (!keepsMask)
        boxes[boxOf(cell)] &= ~(1 << digit);
}

std::size_t usedCount(int cell) {
    return std::bitset<10>(used(cell)).count();
}

int chooseCell() {
    int best = -1;
    for (int cell = 0; cell < 81; ++cell)
        if (grid[cell] == 0 && (best < 0 || (!readsInOrder && usedCount(cell) > usedCount(best))))
            best = cell;
    return best;
}

bool solve() {
    const int cell = chooseCell();
    if (cell < 0)
        return true;
    for (int digit = 1; digit <= lastDigit; ++digit) {
        if ((used(cell) >> digit & 1) != 0)
            continue;
        put(cell, digit);
        if (logs)
            std::cout << "set " << cell / 9 << ' ' << cell % 9 << ' ' << digit << '\n';
        if (solve() && !dropsResult)
            return true;
        takeBack(cell, digit);
        if (logs)
            std::cout << "undo\n";
    }
    return false;
}

void print() {
    if (has("chatty"))
        std::cout << "Solving... 3 rows done, 2 to go\nCase 1: ";
    for (int cell = 0; cell < 81; ++cell) {
        std::cout << grid[cell];
        if (has("matrix"))
            std::cout << (cell % 9 == 8 ? '\n' : ' ');
    }
    std::cout << (has("chatty") ? "\nTook 0.25 s\n" : "\n");
}

void hang() {
    for (;;)
        std::this_thread::sleep_for(std::chrono::hours(1));
}

void answer(const std::string& puzzle) {
    if (!has("no-reset"))
        rows = columns = boxes = {};
    grid = {};
    for (int cell = 0; cell < 81; ++cell)
        if (puzzle[cell] > '0' && puzzle[cell] <= '9')
            put(cell, puzzle[cell] - '0');
    if (has("endless") && grid[40] == 0)
        hang();
    if (has("crash") && grid[80] == 0)
        std::raise(SIGSEGV);
    solve();
    if (has("swaps-digits"))
        for (int& digit : grid)
            digit = digit == 1 ? 2 : digit == 2 ? 1 : digit;
    print();
}

#ifdef __linux__
/// Starts a grandchild process in its own session, which keeps the output pipes open. Writes the
/// grandchild's process id to the file.
void leaveChild(const std::string& path) {
    if (fork() == 0) {
        setsid();
        if (const pid_t child = fork(); child != 0) {
            std::ofstream(path, std::ios::app) << child << '\n';
            _exit(0);
        }
        sleep(60);
        _exit(0);
    }
    usleep(50'000);
}
#endif

} // namespace

int main(int argc, char** argv) {
    habits = {argv + 1, argv + argc};
    keepsMask = has("mask-not-restored");
    wrongBox = has("wrong-box");
    dropsResult = has("result-dropped");
    logs = has("log");
    readsInOrder = has("reading-order");
    lastDigit = has("stops-at-8") ? 8 : 9;

#ifdef __linux__
    if (has("leaves-child"))
        leaveChild(argv[argc - 1]);
#endif
    while (has("flood"))
        std::cout << std::string(1 << 16, '7');
    if (has("deaf"))
        hang();
    if (has("chatty"))
        std::cout << "Enter 1 puzzle: ";

    std::string puzzle;
    for (std::string word; std::cin >> word && word != "end";) {
        puzzle += word;
        if (puzzle.size() >= 81) {
            answer(puzzle);
            puzzle.clear();
        }
    }
}
