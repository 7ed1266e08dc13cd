#include "boards.h"

#include <algorithm>
#include <utility>

namespace lowbit::tracer {

const Boards::Part* Boards::partIn(Range memory) const {
    const auto found = partEndingAt_.upper_bound(memory.start);
    if (found == partEndingAt_.end())
        return nullptr;
    const Part& part = found->second;
    return part.board->layout.partRange(part.index).start < memory.end ? &part : nullptr;
}

bool Boards::add(const BoardLayout& layout) {
    for (std::size_t part = 0; part < layout.partCount(); ++part)
        if (partIn(layout.partRange(part)))
            return false;
    boards_.push_front({.layout = layout, .line = lowbitSites[lowbitPlace].line});
    for (std::size_t part = 0; part < layout.partCount(); ++part)
        partEndingAt_[layout.partRange(part).end] = {boards_.begin(), part};
    startFilling(boards_.begin());
    return true;
}

void Boards::startFilling(BoardPointer board) {
    if (!std::exchange(board->isBeingFilled, true))
        beingFilled_.push_back(board);
}

bool Boards::startWrite(Range memory, Writer& writer) {
    const Part* part = partIn(memory);
    if (!part)
        return false;
    const BoardPointer board = part->board;
    const BoardLayout& layout = board->layout;
    const Address partStart = layout.partRange(part->index).start;
    const std::size_t column =
        memory.start < partStart
            ? 0
            : (memory.start - partStart + layout.stride - layout.size) / layout.stride;
    if (partStart + column * layout.stride >= memory.end)
        return true; // The program writes another field of a cell.
    const std::size_t index = part->index * layout.partLength() + column;
    const auto wrote = [&](std::size_t before) {
        return index >= before &&
               writer.address == layout.addressOf(layout.flipped(index - before));
    };
    const bool continuesLoop =
        board->isBeingFilled && writer.period == period_ && (wrote(1) || wrote(puzzle::size));
    writer.copiesBoards |= continuesLoop && index + 1 == puzzle::cellCount();
    const bool isOneCell = memory.size() <= layout.stride;
    const bool startsLoop = writer.copiesBoards && index == 0;
    if (isOneCell && !continuesLoop && !startsLoop) {
        // A loop may fill two boards in turn, so a write to a clue does not end the filling.
        const bool isClue = finder_.clues()[layout.flipped(index)] != 0;
        if (!beingFilled_.empty() && (!isClue || board->isBeingFilled)) {
            reportFilled();
            if (!partIn(memory))
                return true;
        }
        written_ = &*board;
        if (isClue)
            startFilling(board);
    } else {
        startFilling(board);
    }
    board->lastIndex = index;
    board->line = lowbitSites[lowbitPlace].line;
    return true;
}

void Boards::startUnknownWrite() {
    unknownWriteLine_ = lowbitSites[lowbitPlace].line;
}

void Boards::reportWrite() {
    if (Board* board = std::exchange(written_, nullptr)) {
        // Some solvers never clear a cell, so storing the same digit again is a placement too.
        const std::size_t cell = board->layout.flipped(board->lastIndex);
        if (finder_.clues()[cell] == 0 && board->layout.digitAt(cell) != 0)
            board->reported[cell] = 0;
        reportCell(*board, cell);
    }
    if (!unknownWriteLine_)
        return;
    // Some programs keep thousands of boards, and it would take too long to read all of them.
    int boardsLeft = 8;
    for (auto next = boards_.begin(); next != boards_.end() && boardsLeft-- > 0;)
        if (const auto board = next++; !board->isBeingFilled) {
            board->line = *unknownWriteLine_;
            reportAll(board);
        }
    unknownWriteLine_.reset();
}

void Boards::reportFilled() {
    ++period_;
    for (const BoardPointer board : beingFilled_) {
        board->isBeingFilled = false;
        reportAll(board);
    }
    beingFilled_.clear();
}

bool Boards::startEvent() {
    if (eventCount_ >= mostEvents_)
        return false;
    ++eventCount_;
    calls_.write();
    return true;
}

void Boards::reportCell(Board& board, std::size_t cell) {
    const std::uint8_t digit = board.layout.digitAt(cell);
    if (std::exchange(board.reported[cell], digit) != digit && startEvent())
        trace_.write('w', board.number, board.line, cell, digit);
}

void Boards::reportAll(BoardPointer board) {
    Digits digits{};
    std::size_t changes = 0;
    std::size_t changed = 0;
    for (std::size_t cell = 0; cell < puzzle::cellCount(); ++cell)
        if ((digits[cell] = board->layout.digitAt(cell)) != board->reported[cell]) {
            ++changes;
            changed = cell;
        }
    if (board->number != 0 && changes <= 1)
        return reportCell(*board, changed);
    if (!finder_.holdsClues(board->layout))
        return remove(board); // The program uses the memory for something else now.
    if (board->number == 0)
        board->number = ++boardCount_;
    board->reported = digits;
    std::array<char, puzzle::mostCells> text;
    std::ranges::transform(digits, text.begin(), [](std::uint8_t digit) {
        return static_cast<char>(digit == 0 ? '.' : puzzle::firstSymbol() + digit - 1);
    });
    if (startEvent())
        trace_.write('g', board->number, board->line,
                     std::string_view(text.data(), puzzle::cellCount()));
}

void Boards::forget(Range memory, Contents contents) {
    while (const Part* part = partIn(memory)) {
        // Erase a clue, or the next variable in this memory would be a board before it is filled.
        const BoardLayout& layout = part->board->layout;
        const Address clue = layout.addressOf(finder_.lastClue());
        if (contents == Contents::Unused && memory.contains(clue))
            std::memset(pointerTo(clue), 0xff, layout.size);
        remove(part->board);
    }
}

void Boards::remove(BoardPointer board) {
    for (std::size_t part = 0; part < board->layout.partCount(); ++part)
        partEndingAt_.erase(board->layout.partRange(part).end);
    if (board->isBeingFilled)
        std::erase(beingFilled_, board);
    boards_.erase(board);
}

} // namespace lowbit::tracer
