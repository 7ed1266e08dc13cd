// A Sudoku solver with four functions left for you to write. Each is marked TODO.

#include <bitset>
#include <iostream>
#include <string>

// The cells are numbered from 0 to 80 in reading order. A digit is stored as its bit: 1 for the
// digit 1, 2 for the digit 2, 4 for the digit 3, and so on. An empty cell holds 0.
int grid[81];
constexpr int none = -1;

// The mask of each row, column and box. A bit is 1 if that digit is still missing there.
int rows[9], columns[9], boxes[9];

int rowOf(int cell) {
    return cell / 9;
}

int columnOf(int cell) {
    return cell % 9;
}

int boxOf(int cell) {
    return rowOf(cell) / 3 * 3 + columnOf(cell) / 3;
}

// How many bits of the mask are 1.
int count(int mask) {
    return static_cast<int>(std::bitset<9>(static_cast<unsigned>(mask)).count());
}

// Writes the digit, and takes its bit out of the three masks.
void place(int cell, int bit) {
    grid[cell] = bit;
    rows[rowOf(cell)] -= bit;
    columns[columnOf(cell)] -= bit;
    boxes[boxOf(cell)] -= bit;
}

void undo(int cell, int bit) {
    // TODO 1: Do the opposite of place(). Empty the cell, and add the bit to the three masks.
}

int candidates(int cell) {
    // TODO 2: Join the masks of the cell's row, column and box with &, and return the result.
    return 0;
}

int chooseCell() {
    // TODO 3: Look at every empty cell. Return the one for which count(candidates(cell)) is lowest.
    // Return none if no cell is empty.
    return none;
}

bool solve() {
    // TODO 4: Choose a cell. If there is none, the grid is solved. Otherwise take the cell's
    // candidates one by one with x & -x. Place each, call solve(), and undo it if that call fails.
    return false;
}

// Reads one puzzle on each line until "end", and prints each grid after solve().
int main() {
    std::string line;
    while (std::cin >> line && line != "end") {
        for (int& bit : grid)
            bit = 0;
        for (int i = 0; i < 9; ++i)
            rows[i] = columns[i] = boxes[i] = 0b111111111;
        int cell = 0;
        for (char symbol : line.substr(0, 81)) {
            if (symbol >= '1' && symbol <= '9') place(cell, 1 << (symbol - '1'));
            ++cell;
        }
        solve();
        for (int bit : grid)
            std::cout << (bit == 0 ? 0 : count(bit - 1) + 1);
        std::cout << '\n';
    }
}
