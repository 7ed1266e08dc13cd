// The best cell, unless a digit has fewer
// places in a unit, and fewer than limit.
int fewestOptions(int limit) {
    int best = chooseCell();
    if (best == none) return none;
    int fewest = count(options(best));
    if (fewest > limit) fewest = limit;
    for (int c = $cells; c < $constraints; ++c) {
        if (fewest == 0) break;
        if (!isMissing(c)) continue;
        int n = count(options(c));
        if (n < fewest) {
            best = c;
            fewest = n;
        }
    }
    return best;
}
