#include "ui/play/moves.h"

namespace lowbit {

Position afterMove(Position position, Cell cell, Input input, Pencil pencil) {
    using Kind = Input::Kind;
    if (input.kind == Kind::Mark || (input.kind == Kind::Digit && pencil.inHand)) {
        if (position.digits()[cell])
            return position;
        if (pencil.automatic)
            position.marks[cell] = withAllMarks(position).marks[cell];
        position.marks[cell].toggle(input.digit);
    } else if (input.kind == Kind::Digit) {
        position.setEntry(cell, position.entries[cell] == input.digit ? std::nullopt
                                                                      : std::optional(input.digit));
    } else if (input.kind == Kind::Blank || input.kind == Kind::Backspace ||
               input.kind == Kind::Delete) {
        position.setEntry(cell, std::nullopt);
    }
    return position;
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
