#include "ui/board/scene.h"

namespace lowbit {

Scene Scene::of(const Position& position) {
    Scene scene{position.board()};
    for (const Cell cell : scene.board.cells()) {
        // In a Sukaku, a cell without pencil marks shows the digits that the puzzle allows there.
        const bool showsRule = position.marks[cell].empty() && !position.excluded[cell].empty();
        scene.cells[cell].candidates =
            showsRule ? scene.board.digits() - position.excluded[cell] : position.marks[cell];
    }
    scene.overlay(position.clues, Ink::Clue);
    scene.overlay(position.entries, Ink::Entry);
    for (const Cell cell : position.brokenRules()) {
        scene.cells[cell].wrong = true;
        scene.cells[cell].fill = Fill::Danger;
    }
    return scene;
}

void Scene::highlightAround(Cell cursor) {
    awaitsInput = true;
    if (!board.contains(cursor)) // The cursor moves only after a smaller board has been shown.
        return;
    const std::optional<Digit> digit = cells[cursor].digit;
    for (const Cell cell : board.cells()) {
        CellLook& look = cells[cell];
        if (digit)
            look.stressed |= (look.candidates | look.corners) & DigitSet{*digit};
        if (look.fill != Fill::None || (look.colour && !(digit && look.digit == digit)))
            continue;
        if (cell == cursor || (digit && look.digit == digit))
            look.fill = Fill::Accent;
        else if (board.peersOf(cursor).contains(cell))
            look.fill = Fill::Peer;
    }
}

void Scene::fill(CellSet where, Fill fill) {
    for (const Cell cell : where)
        cells[cell].fill = fill;
}

void Scene::overlay(const Grid& grid, Ink ink) {
    for (const Cell cell : grid.filled() - digits().filled()) {
        cells[cell].digit = grid[cell];
        cells[cell].ink = ink;
        cells[cell].candidates = {};
    }
}

Grid Scene::digits() const {
    Grid grid(board);
    for (const Cell cell : board.cells())
        if (cells[cell].ink != Ink::Struck)
            grid.set(cell, cells[cell].digit);
    return grid;
}

} // namespace lowbit
