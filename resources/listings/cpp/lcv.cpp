// The bit of x that costs the least.
int leastConstraining(int cell, int x) {
    if (count(x) == 1) return x;
    int best = 0, least = $abovePeers;
    while (x != 0) {
        int bit = x & -x;
        int n = cost(cell, bit);
        if (n < least) {
            best = bit;
            least = n;
        }
        x -= bit;
    }
    return best;
}
