#include "ui/play/moves.h"

namespace lowbit {

void makeMove(BoardModel& board, const Position& position, Cell cell, Input input, Pencil pencil) {
    using Kind = Input::Kind;
    if (input.kind == Kind::Mark || (input.kind == Kind::Digit && pencil.inHand)) {
        DigitSet marks = (pencil.automatic ? withAllMarks(position) : position).marks[cell];
        marks.toggle(input.digit);
        board.setMarks(cell, marks);
    } else if (input.kind == Kind::Digit) {
        board.setDigit(cell, position.entries[cell] == input.digit ? std::nullopt
                                                                   : std::optional(input.digit));
    } else if (input.kind == Kind::Blank || input.kind == Kind::Backspace ||
               input.kind == Kind::Delete) {
        board.setDigit(cell, std::nullopt);
    }
}

Position withAllMarks(Position position) {
    const Grid digits = position.digits();
    for (const Cell cell : allCells) {
        DigitSet& marks = position.marks[cell];
        marks = digits.candidates(cell) & (marks.empty() ? DigitSet::all() : marks);
    }
    return position;
}

bool isFinished(const Position& position) {
    const Grid digits = position.digits();
    return digits.blanks().empty() && digits.clashes().empty();
}

} // namespace lowbit
