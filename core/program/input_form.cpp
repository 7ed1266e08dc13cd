#include "core/program/input_form.h"

#include <QString>

namespace lowbit {

QByteArray InputFormRow::textOf(std::span<const Grid> puzzles,
                                const QByteArray& blankSymbol) const {
    QByteArray text = frame == Frame::Count  ? QByteArray::number(std::ssize(puzzles)) + '\n'
                      : frame == Frame::Size ? QByteArray("9\n")
                                             : QByteArray();
    int number = 0;
    for (const Grid& puzzle : puzzles) {
        if (++number > 1)
            text += betweenPuzzles;
        if (frame == Frame::Titles)
            text += "Grid " + QByteArray::number(number).rightJustified(2, '0') + '\n';
        const int last = puzzle.board().size() - 1;
        for (const Cell cell : puzzle.board().cells()) {
            if (const std::optional<Digit> digit = puzzle[cell])
                text += symbolOf(*digit, symbols).c_str();
            else
                text += blankSymbol;
            text += cell.column() < last ? betweenCells : cell.row() < last ? betweenRows : "\n";
        }
    }
    return frame == Frame::EndLine ? text + "end\n" : text;
}

std::optional<InputForm> inputFormNamed(QStringView keyword) {
    for (const InputFormRow& row : inputFormTable)
        if (keyword == QString::fromUtf8(row.keyword))
            return row.id;
    return std::nullopt;
}

} // namespace lowbit
