#pragma once

#include "core/board/board.h"

#include <QRegularExpression>

namespace lowbit {

/// The numbers and characters that a solver for a board is written with. The board must have square
/// boxes, and symbols of one character. The comments give the values for the classic board.
struct Dimensions {
    explicit Dimensions(const Board& board)
        : size(board.size()), box(board.boxHeight()), cells(size * size),
          firstCharacter(board.symbolOf(Digit(1)).front()) {}

    int size;            ///< 9
    int box;             ///< 3
    int cells;           ///< 81
    char firstCharacter; ///< '1'
    /// The program's own names for the side of a box.
    QStringList boxNames{};

    char characterOf(Digit digit) const {
        return static_cast<char>(firstCharacter + digit.value() - 1);
    }
    /// Returns the position of the cell's box, counting from 0.
    int boxOf(Cell cell) const { return cell.row() / box * box + cell.column() / box; }

    /// Returns a pattern in which these names are replaced by their values:
    ///
    ///     {size}  9      {size-1}   8     {band}  27, the cells in a row of boxes
    ///     {box}   3      {cells-1}  80    {last}  9, the character of the last digit
    ///
    /// {box} also matches `boxNames`.
    QRegularExpression pattern(QString text) const {
        for (const auto& [name, value] : {std::pair("{size}", size),
                                          {"{size-1}", size - 1},
                                          {"{cells-1}", cells - 1},
                                          {"{band}", size * box}})
            text.replace(name, QString::number(value));
        text.replace("{box}",
                     "(?:" + (QStringList(QString::number(box)) + boxNames).join(u'|') + ')');
        return QRegularExpression(text.replace("{last}", QChar(characterOf(Digit(size)))));
    }
};

} // namespace lowbit
