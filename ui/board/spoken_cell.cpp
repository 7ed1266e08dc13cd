#include "ui/board/spoken_cell.h"

#include "core/wording/board_text.h"

namespace lowbit {

QStringList SpokenCell::marksOf(const CellLook& look, const Board& board) {
    QStringList parts{tr("empty")};
    if (!look.candidates.empty())
        parts << (look.candidates.hasSeveral() ? tr("candidates %1") : tr("candidate %1"))
                     .arg(BoardText::listOf(look.candidates, board));
    if (!look.corners.empty())
        parts << tr("in the corner %1").arg(BoardText::listOf(look.corners, board));
    if (look.fill == Fill::Peer && !look.stressed.empty())
        parts << tr("can take %1").arg(BoardText::listOf(look.stressed, board));
    for (const Digit digit : board.digits())
        if (const std::optional<Colour> colour = look.candidateColours[digit])
            parts << tr("%1 coloured %2")
                         .arg(BoardText::name(digit, board), BoardText::name(*colour));
    return parts;
}

QString SpokenCell::of(const Scene& scene, Cell cell) {
    const Board& board = scene.board;
    const CellLook& look = scene.cells[cell];
    QStringList parts{BoardText::name(Unit::row(cell.row())),
                      BoardText::name(Unit::column(cell.column()))};
    // A box follows from the row and the column, but the other kinds of unit do not.
    for (const Unit unit : board.unitsOf(cell))
        if (unit.kind() > Unit::Kind::Box)
            parts << BoardText::name(unit);
    if (look.digit) {
        const std::array patterns{tr("clue %1"), QString("%1"), tr("guess %1"), tr("proposed %1"),
                                  tr("%1 taken out")};
        parts << patterns.at(static_cast<std::size_t>(look.ink))
                     .arg(BoardText::name(*look.digit, board));
    } else {
        parts << marksOf(look, board);
    }
    if (look.colour)
        parts << BoardText::name(*look.colour);
    for (const auto& [from, fromDigit, to, toDigit, strong] : scene.arrows)
        if (from == cell || to == cell)
            parts << (strong ? tr("strong link from %1 in %2 to %3 in %4")
                             : tr("weak link from %1 in %2 to %3 in %4"))
                         .arg(BoardText::name(fromDigit, board), BoardText::name(from),
                              BoardText::name(toDigit, board), BoardText::name(to));
    if (look.wrong)
        parts << tr("marked as wrong");
    if (look.deadEnd)
        parts << tr("dead end");
    if (look.breakpoint)
        parts << tr("breakpoint");
    return parts.join(tr(", "));
}

} // namespace lowbit
