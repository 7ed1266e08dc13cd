#include "core/wording/diagnosis_text.h"

#include "core/wording/board_text.h"
#include "core/wording/search_text.h"

namespace lowbit {

QString DiagnosisText::name(Verdict verdict) {
    const std::array names{tr("One solution"), tr("Several solutions"), tr("No solution"),
                           tr("Clashing clues")};
    return names.at(static_cast<std::size_t>(verdict));
}

QString DiagnosisText::describe(const Repair& repair, const Grid& typed) {
    const auto digitIn = [](const Grid& grid, Cell cell) {
        return BoardText::name(grid.digitAt(cell), grid.board());
    };
    const QString cell = BoardText::name(repair.cell);
    const QString other = BoardText::name(repair.other);
    // digitIn() must not be called for an empty cell, and for some kinds of repair the cell is
    // empty before or after the change. So these are lambdas, which are called only where the cell
    // has a digit.
    const auto before = [&] { return digitIn(typed, repair.cell); };
    const auto after = [&] { return digitIn(repair.puzzle, repair.cell); };
    switch (repair.slip) {
    case Slip::WrongDigit:
        return tr("%1 is %2; with %3 the puzzle has one solution").arg(cell, before(), after());
    case Slip::MisplacedClue:
        return tr("%1 is %2; with that %2 in %3 the puzzle has one solution")
            .arg(cell, before(), other);
    case Slip::SwappedClues:
        return tr("%1 is %2 and %3 is %4; swapped, the puzzle has one solution")
            .arg(cell, before(), other, after());
    case Slip::MissingClue:
        return tr("%1 is blank; with %2 the puzzle has one solution").arg(cell, after());
    case Slip::ExtraClue:
        return tr("%1 is %2; without it the puzzle has one solution").arg(cell, before());
    case Slip::DroppedCell:
    case Slip::DoubledCell: {
        const QString text = repair.slip == Slip::DroppedCell
                                 ? tr("A cell was dropped at %1; with every later clue moved on, "
                                      "the puzzle has one solution")
                                       .arg(cell)
                                 : tr("A cell was doubled at %1; with every later clue moved back, "
                                      "the puzzle has one solution")
                                       .arg(cell);
        if (!repair.restored)
            return text;
        return tr("%1 if %2 is %3")
            .arg(text, BoardText::name(*repair.restored), digitIn(repair.puzzle, *repair.restored));
    }
    case Slip::ShiftedRow:
        break;
    }
    const Cell end(repair.cell.row(), typed.board().size() - 1);
    if (repair.other > repair.cell)
        return tr("With the row from %1 on moved one cell right, the puzzle has one solution")
            .arg(cell);
    if (repair.puzzle[end])
        return tr("With the row from %1 on moved one cell left and ending in %2, the puzzle has "
                  "one solution")
            .arg(cell, digitIn(repair.puzzle, end));
    return tr("With the row from %1 on moved one cell left, the puzzle has one solution").arg(cell);
}

QString DiagnosisText::describe(Rules rules) {
    return rules == Rules::Diagonal ? tr("As a diagonal Sudoku, the puzzle has one solution")
                                    : tr("As a windoku, the puzzle has one solution");
}

QString DiagnosisText::advice(const Diagnosis& diagnosis) {
    if (diagnosis.regionsHaveNoSolution)
        return tr("These regions allow no solution, whatever the clues are. Check the regions.");
    if (!diagnosis.contradiction.empty() && !diagnosis.isComplete)
        return tr("These clues contradict each other, so at least one is wrong: %1")
            .arg(BoardText::listOf(diagnosis.contradiction));
    if (!diagnosis.contradiction.empty())
        return tr("No single change gives one solution. These clues contradict each other, so at "
                  "least one is wrong: %1")
            .arg(BoardText::listOf(diagnosis.contradiction));
    QStringList clues;
    for (const Cell cell : diagnosis.suggestion.filled())
        clues << SearchText::placement({cell, diagnosis.suggestion.digitAt(cell)},
                                       diagnosis.suggestion.board());
    return clues.isEmpty() ? QString()
                           : tr("Adding %1 would make it unique").arg(BoardText::list(clues));
}

} // namespace lowbit
