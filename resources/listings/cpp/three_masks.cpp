int row(int cell) {
    return freeDigits[units.of[cell][0]];
}

int col(int cell) {
    return freeDigits[units.of[cell][1]];
}

int box(int cell) {
    return freeDigits[units.of[cell][2]];
}
