// The candidates that arc consistency leaves in each empty cell.
int domain[$cells];

// An arc leads from a cell to one of its peers.
struct Arc {
    int cell, peer;
};
using Queue = std::vector<Arc>;
