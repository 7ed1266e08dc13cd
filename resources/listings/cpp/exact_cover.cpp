// Cells and digits compete on equal terms.
int chooseConstraint() {
    return fewestOptions($size);
}
