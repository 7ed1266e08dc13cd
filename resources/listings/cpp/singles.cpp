// A digit counts if it has one place or none.
int chooseConstraint() {
    return fewestOptions(2);
}
