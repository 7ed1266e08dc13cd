#include "ui/edit/region_drawing.h"

#include "core/game/other_board.h"

namespace lowbit {

Scene RegionDrawing::scene() const {
    Scene scene = Scene::of({document_->clues()});
    scene.awaitsInput = true;
    for (const Cell cell : scene.board.cells())
        scene.cells[cell].showsRegion = true;
    return scene;
}

Cell RegionDrawing::type(Cell cell, Input input) {
    if (input.kind == Input::Kind::Digit)
        move(cell, input.digit.value() - 1);
    return typing_.type(Grid(document_->clues().board()), cell, input).cursor;
}

void RegionDrawing::extend(Cell from, Cell to) {
    move(to, document_->clues().board().boxOf(from).position());
}

void RegionDrawing::move(Cell cell, int position) {
    const Board board = withCellInRegion(document_->clues().board(), cell, position);
    document_->edit(onBoard(document_->puzzle(), board), tr("Draw Regions"));
}

} // namespace lowbit
