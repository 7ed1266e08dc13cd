#include "ui/judge/fault_board.h"

#include "ui/board/board_painter.h"
#include "ui/wording/board_text.h"

namespace lowbit {

FaultBoard::FaultBoard() {
    setAccessibleName(tr("The smallest failing puzzle"));
    setMinimumSize(240, 240);
}

void FaultBoard::setFault(const Fault& fault) {
    const Grid& puzzle = fault.puzzles.back();
    const Grid shown = fault.answer.value_or(puzzle);
    const CellSet faulty = fault.faultyCells();
    scene_ = {};
    for (const Cell cell : allCells) {
        CellLook& look = scene_.cells[cell];
        look.digit = shown[cell];
        look.ink = puzzle[cell] == shown[cell] ? Ink::Clue : Ink::Entry;
        look.wrong = look.outlined = faulty.contains(cell);
        look.fill = look.wrong ? Fill::Danger : puzzle[cell] ? Fill::None : Fill::Accent;
    }
    scene_.fill(shown.clashes() - faulty, Fill::Guess);
    setAccessibleDescription(faulty.empty()
                                 ? tr("Blank: %1.").arg(BoardText::listOf(puzzle.blanks()))
                                 : tr("Faulty: %1.").arg(BoardText::listOf(faulty)));
    update();
}

void FaultBoard::paintFigure(QPainter& painter, QSize size, const Theme& theme) const {
    const int cell = std::min(size.width(), size.height()) * 2 / 19;
    BoardPainter board(painter, QRect(cell / 2, cell / 2, 9 * cell, 9 * cell), theme);
    board.paint(scene_);
    board.paintNumbers();
}

} // namespace lowbit
