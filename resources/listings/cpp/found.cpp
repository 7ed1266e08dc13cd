// Counts a solution. Returning false
// makes the search go on.
bool found() {
    ++solutions;
    return false;
}
