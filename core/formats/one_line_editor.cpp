#include "core/formats/one_line_editor.h"

#include "core/formats/cell_editor.h"
#include "core/formats/one_line.h"
#include "core/formats/token.h"

#include <algorithm>

namespace lowbit {
namespace {

QByteArray cellString(const Position& position, char blank, bool withEntries) {
    QByteArray cells;
    for (const Cell cell : allCells) {
        if (const auto clue = position.clues[cell])
            cells += clue->character();
        else if (const auto entry = position.entries[cell]; entry && withEntries)
            cells.append('+').append(entry->character());
        else
            cells += blank;
    }
    return cells;
}

/// HoDoKu's list of struck candidates is progress: one that the player has brought back must go.
QByteArray withoutStaleStrikes(const QByteArray& afterCells, const Position& position) {
    QList<QByteArray> fields = afterCells.split(':');
    if (fields.size() < 2)
        return afterCells;
    const Grid digits = position.digits();
    QList<QByteArray> items = fields[1].split(' ');
    items.removeIf([&](const QByteArray& item) {
        if (item.size() != 3 || !std::ranges::all_of(QString::fromLatin1(item), isClue))
            return false;
        const Cell cell(item[1] - '1', item[2] - '1');
        const DigitSet marks = position.marks[cell];
        return !digits[cell] && (marks.empty() || marks.contains(Digit(item[0] - '0')));
    });
    fields[1] = items.join(' ');
    return fields.join(':');
}

} // namespace

std::optional<Losses> replaceOneLine(LineEditor& lines, const Record& old,
                                     const Position& position) {
    const LineNumber number = old.lines.first;
    const Position& before = old.puzzle.position;
    const QByteArray line = lines.at(number);
    const QString text = QString::fromLatin1(line);
    const QStringView string = puzzleString(text);
    Losses losses = lossesOf({position}, Layout::Line);

    // A string with progress in it is longer than its cells, and a bare one needs no search.
    const bool hasProgress = before.hasEntries() || before.hasMarks();
    if (!string.isEmpty() && (hasProgress || bareLine(text))) {
        const qsizetype start = string.data() - text.data();
        const QByteArray after = line.sliced(start + string.size());
        const bool withEntries = string.contains(u'+');
        lines.replace(number,
                      line.first(start) +
                          cellString(position, string.contains(u'0') ? '0' : '.', withEntries) +
                          (before.hasMarks() ? withoutStaleStrikes(after, position) : after));
        losses.entries = losses.entries && !withEntries;
        return losses;
    }
    Part grid{.cells = digitSetsOf(before.digits()), .entered = before.entries.filled()};
    grid.rows.fill(number);
    if (!replaceCells(lines, grid, digitSetsOf(position.clues)))
        return std::nullopt;
    return losses;
}

} // namespace lowbit
