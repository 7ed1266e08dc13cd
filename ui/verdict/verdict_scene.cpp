#include "ui/verdict/verdict_scene.h"

namespace lowbit {

Scene previewScene(const Grid& clues, const Grid& proposed) {
    Scene scene = Scene::of({proposed});
    for (const Cell cell : scene.board.cells()) {
        if (clues[cell] == proposed[cell])
            continue;
        CellLook& look = scene.cells[cell];
        look = proposed[cell] ? CellLook{proposed[cell], Ink::Proposed, Fill::Success}
                              : CellLook{clues[cell], Ink::Struck, Fill::Danger};
        look.outlined = true;
    }
    return scene;
}

Scene cluesScene(const Givens& puzzle, const Diagnoser::Findings& findings) {
    Scene scene = Scene::of(Position::startOf(puzzle));
    if (findings.diagnosis) {
        for (const Cell cell : findings.diagnosis->contradiction) {
            scene.cells[cell].fill = Fill::Danger;
            scene.cells[cell].wrong = true;
        }
    }
    return scene;
}

void markUndecided(Scene& scene, const PerCell<DigitSet>& possible) {
    for (const Cell cell : scene.board.cells()) {
        CellLook& look = scene.cells[cell];
        if (possible[cell].hasSeveral()) {
            look.fill = Fill::Guess;
            look.dashed = true;
            look.candidates = possible[cell];
        }
    }
}

} // namespace lowbit
