#include "ui/judge/fault_board.h"

#include "core/wording/board_text.h"

namespace lowbit {

FaultBoard::FaultBoard() {
    setAccessibleName(tr("The smallest failing puzzle"));
}

void FaultBoard::setFault(const Fault& fault) {
    Q_ASSERT(!fault.puzzles.empty());
    const Grid& puzzle = fault.puzzles.back();
    const Grid shown = fault.answer.value_or(puzzle);
    const CellSet faulty = fault.faultyCells();
    Scene scene;
    for (const Cell cell : allCells) {
        CellLook& look = scene.cells[cell];
        look.digit = shown[cell];
        look.ink = puzzle[cell] == shown[cell] ? Ink::Clue : Ink::Entry;
        look.wrong = look.outlined = faulty.contains(cell);
        look.fill = look.wrong ? Fill::Danger : puzzle[cell] ? Fill::None : Fill::Accent;
    }
    scene.fill(shown.clashes() - faulty, Fill::Guess);
    setAccessibleDescription(faulty.empty()
                                 ? tr("Blank: %1.").arg(BoardText::listOf(puzzle.blanks()))
                                 : tr("Faulty: %1.").arg(BoardText::listOf(faulty)));
    setScene(scene);
}

} // namespace lowbit
