// The twenty other cells that share a unit with each cell.
const struct Peers {
    int of[81][20]{};

    Peers() {
        for (int a = 0; a < 81; ++a) {
            int found = 0;
            for (int b = 0; b < 81; ++b) {
                bool inLine = a / 9 == b / 9 || a % 9 == b % 9;
                bool inBox = a / 27 == b / 27 && a % 9 / 3 == b % 9 / 3;
                if (a != b && (inLine || inBox)) of[a][found++] = b;
            }
        }
    }
} peers;
