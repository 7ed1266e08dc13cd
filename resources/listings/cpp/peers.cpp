// The other cells that share a unit with each cell.
const struct Peers {
    std::vector<int> of[$cells];

    Peers() {
        for (int cell = 0; cell < $cells; ++cell) {
            bool isPeer[$cells]{};
            for (int unit : units.of[cell])
                for (int other : unitCells[unit])
                    isPeer[other] = other != cell;
            for (int other = 0; other < $cells; ++other)
                if (isPeer[other]) of[cell].push_back(other);
        }
    }
} peers;
