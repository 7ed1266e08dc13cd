// A constraint is a number. Those below 81 are the cells, each of which needs a digit. Each of the
// other 243 is a digit that needs a place in a unit.
int unitOf(int constraint) {
    return (constraint - 81) / 9;
}

int bitOf(int constraint) {
    return 1 << constraint % 9;
}

bool isMissing(int constraint) {
    return (freeDigits[unitOf(constraint)] & bitOf(constraint)) != 0;
}

// The cell at place i of the constraint's unit, in reading order.
int cellAt(int constraint, int i) {
    int unit = unitOf(constraint);
    int n = unit % 9;
    if (unit < 9) return n * 9 + i;
    if (unit < 18) return i * 9 + n;
    return n / 3 * 27 + n % 3 * 3 + i / 3 * 9 + i % 3;
}

int optionCell(int constraint, int bit) {
    return constraint < 81 ? constraint : cellAt(constraint, count(bit - 1));
}

int optionDigit(int constraint, int bit) {
    return constraint < 81 ? bit : bitOf(constraint);
}

void placeOption(int constraint, int bit) {
    place(optionCell(constraint, bit), optionDigit(constraint, bit));
}

void undoOption(int constraint, int bit) {
    undo(optionCell(constraint, bit), optionDigit(constraint, bit));
}
