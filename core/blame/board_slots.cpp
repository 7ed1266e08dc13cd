#include "core/blame/board_slots.h"

#include "core/blame/dimensions.h"

namespace lowbit {
namespace {

/// A slot for each cell, in reading order.
using CellSlots = std::vector<SlotIndex>;

Value indexKey(std::size_t index) {
    return {Value::Kind::Integer, static_cast<qint64>(index)};
}

/// Returns the slots that the cells would have, if the list were a board that counts from `first`.
CellSlots slotsIn(const Execution& run, ObjectIndex list, std::size_t first, VisitIndex time,
                  const Board& board) {
    const auto size = static_cast<std::size_t>(board.size());
    // A dictionary with keys such as "A1" is usually filled in reading order.
    if (run.objects[list].kind == Execution::Object::Kind::Map)
        return run.objects[list].parts;
    CellSlots found;
    for (std::size_t cell = 0; cell < board.cellCount(); ++cell) {
        const Value row = run.valueBefore(run.find(list, indexKey(first + cell / size)), time);
        const bool isNested =
            row.object() != noIndex && run.objects[row.object()].parts.size() >= size;
        found.push_back(isNested ? run.find(row.object(), indexKey(first + cell % size))
                                 : run.find(list, indexKey(first + cell)));
    }
    return found;
}

/// If each cell is an object, returns the slots of the field at this position.
CellSlots fieldsOf(const Execution& run, CellSlots cells, std::size_t field, VisitIndex time) {
    for (SlotIndex& slot : cells) {
        const ObjectIndex record = run.valueBefore(slot, time).object();
        slot = record != noIndex && field < run.objects[record].parts.size()
                   ? run.objects[record].parts[field]
                   : noIndex;
    }
    return cells;
}

/// Returns how much larger each stored value is than its digit, if the cells hold the clues. The
/// digit 1 may be stored as 1, as 0, or as a character such as '1' or 'A'.
std::optional<qint64> offsetOfClues(const Execution& run, const CellSlots& cells, const Grid& clues,
                                    VisitIndex time) {
    if (std::ranges::count(cells, noIndex) > 0)
        return std::nullopt;
    for (const qint64 offset :
         std::array<qint64, 3>{0, -1, Dimensions(clues.board()).characterOf(Digit(1)) - 1}) {
        int wrong = 0;
        for (const Cell cell : clues.filled()) {
            const Value value = run.valueBefore(cells[clues.board().positionOf(cell)], time);
            const qint64 number = value.kind == Value::Kind::Text && value.text.size() == 1
                                      ? value.text[0].unicode()
                                      : value.number;
            wrong += number - offset == clues.digitAt(cell).value() ? 0 : 1;
        }
        if (wrong <= 1) // The program's first write may overwrite a clue.
            return offset;
    }
    return std::nullopt;
}

} // namespace

void BoardSlots::addIfBoard(const Execution& run, const Grid& clues, ObjectIndex list,
                            VisitIndex time) {
    constexpr std::size_t mostFields = 5;
    for (const std::size_t first : {0U, 1U}) {
        const CellSlots elements = slotsIn(run, list, first, time, clues.board());
        const bool areObjects = run.valueBefore(elements.back(), time).object() != noIndex;
        for (std::size_t field = 0; field < (areObjects ? mostFields : 1); ++field) {
            const CellSlots cells = areObjects ? fieldsOf(run, elements, field, time) : elements;
            const std::optional<qint64> offset = offsetOfClues(run, cells, clues, time);
            if (!offset)
                continue;
            countsFromOne_ &= *offset >= 0;
            for (const Cell cell : clues.board().cells())
                cells_.emplace(cells[clues.board().positionOf(cell)], cell);
        }
    }
}

BoardSlots::BoardSlots(const Execution& run, const Grid& clues) {
    const VisitIndex start = run.visitOf(run.firstStep).value_or(run.size()) + 1;
    for (ObjectIndex list = 0; list < run.objects.size(); ++list) {
        const Execution::Object& object = run.objects[list];
        const bool isLongList = object.kind == Execution::Object::Kind::List &&
                                std::ssize(object.parts) >= clues.board().size();
        const bool hasKeyPerCell = object.kind == Execution::Object::Kind::Map &&
                                   object.parts.size() == clues.board().cellCount();
        if (!isLongList && !hasKeyPerCell)
            continue;
        addIfBoard(run, clues, list, std::max(start, object.born + 1));
        // A copy of the board may be made empty during the search, and be filled afterwards.
        if (object.born > run.boardFound)
            addIfBoard(run, clues, list, run.size());
    }
}

} // namespace lowbit
