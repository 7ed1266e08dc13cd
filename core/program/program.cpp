#include "core/program/program.h"

namespace lowbit {

QByteArray Program::inputFor(std::span<const Grid> puzzles) const {
    QByteArray text;
    for (const Grid& puzzle : puzzles) {
        if (input == InputForm::Lines) {
            text += QByteArray::fromStdString(puzzle.toLine()) + '\n';
            continue;
        }
        for (const Cell cell : allCells)
            text +=
                QByteArray::number(puzzle.bytes()[cell.index()]) + (cell.column() < 8 ? ' ' : '\n');
    }
    return input == InputForm::Lines ? text + "end\n" : text;
}

} // namespace lowbit
