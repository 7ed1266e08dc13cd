// A constraint is a number. Those below $cells are the cells, each of which needs a digit. Each of
// the others is a digit that needs a place in a unit.
int unitOf(int constraint) {
    return (constraint - $cells) / $size;
}

int bitOf(int constraint) {
    return 1 << constraint % $size;
}

bool isMissing(int constraint) {
    return (freeDigits[unitOf(constraint)] & bitOf(constraint)) != 0;
}

// The cell at place i of the constraint's unit, in reading order.
int cellAt(int constraint, int i) {
    return unitCells[unitOf(constraint)][i];
}

int optionCell(int constraint, int bit) {
    return constraint < $cells ? constraint : cellAt(constraint, count(bit - 1));
}

int optionDigit(int constraint, int bit) {
    return constraint < $cells ? bit : bitOf(constraint);
}

void placeOption(int constraint, int bit) {
    place(optionCell(constraint, bit), optionDigit(constraint, bit));
}

void undoOption(int constraint, int bit) {
    undo(optionCell(constraint, bit), optionDigit(constraint, bit));
}
