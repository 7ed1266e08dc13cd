#include "board_finder.h"

#include <algorithm>
#include <span>

namespace lowbit::tracer {
namespace {

using Kind = Type::Kind;

constexpr int deepestSearch = 6;
constexpr int mostVisits = 400; ///< This limits the cost of a search in a linked structure.

/// Returns whether a value of the type could be a board, hold a board, or point to a board.
bool mayHoldBoard(const Type& type, int depth = 0) {
    if (depth > 3)
        return true;
    switch (type.kind) {
    case Kind::Record:
        return std::ranges::any_of(type.fields, [&](const Type::Field& field) {
            return mayHoldBoard(*field.type, depth + 1);
        });
    case Kind::Array:
        return (type.size >= puzzle::cellCount() && type.element->kind != Kind::Boolean) ||
               mayHoldBoard(*type.element, depth + 1);
    case Kind::Reference:
        return mayHoldBoard(*type.element, depth + 1);
    case Kind::Tree:
        return type.mapped && type.mapped->isWholeNumber();
    default:
        return type.kind == Kind::Pointer || type.kind == Kind::Vector || type.kind == Kind::String;
    }
}

bool pointsToCell(const Type& type) {
    return type.kind == Kind::Pointer && type.element->kind == Kind::Record;
}

/// A cell may also be a small array, with its digit first and its candidates after that.
bool mayBeCell(const Type& type) {
    const bool isSmallArray =
        type.kind == Kind::Array && type.count <= puzzle::size + 2 && type.element->isWholeNumber();
    return type.isWholeNumber() || type.kind == Kind::Record || isSmallArray || pointsToCell(type);
}

/// Returns the field that holds a row's cells if the row is a record, or else the row itself.
Value unwrapped(Value row) {
    if (row.type->fields.size() > 2) // Such a record is far more likely to be a cell.
        return row;
    for (const Type::Field& field : row.type->fields)
        if (field.type->element && field.type->kind != Kind::Reference)
            return {field.type, row.address + field.offset};
    return row;
}

bool hasNumberAt(const Type& cell, std::size_t offset) {
    if (cell.kind != Kind::Record)
        return offset == 0 && cell.kind != Kind::Pointer;
    return std::ranges::any_of(cell.fields, [&](const Type::Field& field) {
        return field.offset == offset && field.type->isWholeNumber();
    });
}

/// Returns whether one of the first `count` cells has a number at the address.
bool hasNumberAt(const Sequence& cells, std::size_t count, Address address) {
    return Range{cells.start, cells[std::min(cells.count, count)].address}.contains(address) &&
           hasNumberAt(*cells.element, (address - cells.start) % cells.element->size);
}

} // namespace

BoardFinder::BoardFinder(std::string_view clues) {
    for (std::size_t cell = 0; cell < std::min(clues.size(), puzzle::cellCount()); ++cell)
        if (clues[cell] >= puzzle::firstSymbol()) {
            clues_[cell] = static_cast<std::uint8_t>(clues[cell] - puzzle::firstSymbol() + 1);
            clueCells_.push_back(cell);
        }
}

bool BoardFinder::holdsClues(const BoardLayout& layout) const {
    return std::ranges::all_of(
        clueCells_, [&](std::size_t cell) { return layout.digitAt(cell) == clues_[cell]; });
}

void BoardFinder::start(Address target) {
    found_.clear();
    target_ = target;
    isTargetInGrid_ = isDone_ = false;
    visitsLeft_ = mostVisits;
}

void BoardFinder::search(Value value, int depth) {
    const Type& type = *value.type;
    if (isDone_ || depth > deepestSearch || !mayHoldBoard(type) ||
        (depth > 1 && --visitsLeft_ < 0) || !memory::isReadable(value.address, type.size))
        return;
    if (type.kind == Kind::Reference)
        return search({type.element, load(value.address)}, depth);
    if (type.kind == Kind::Tree)
        return testMap(value);
    for (const Type::Field& field : type.fields)
        search({field.type, value.address + field.offset}, depth + 1);
    std::optional<Sequence> sequence = sequenceOf(value);
    if (!sequence)
        return;
    // Only the start of an allocated block tells how many elements a pointer points to.
    const bool isCounted =
        type.kind != Kind::Pointer || memory::blockAt(sequence->start).start == sequence->start;
    const std::size_t foundBefore = found_.size();
    if (sequence->count >= puzzle::size)
        testNested(*sequence, isCounted);
    if (sequence->count >= puzzle::cellCount() && mayBeCell(*sequence->element) &&
        sequence->element->kind != Kind::Array)
        testFlat(*sequence, isCounted);
    isDone_ |= target_ != 0 && !found_.empty();
    if (!isCounted)
        sequence->count = std::min<std::size_t>(sequence->count, 1);
    if (found_.size() == foundBefore && mayHoldBoard(*sequence->element))
        searchElements(*sequence, depth + 1);
}

/// Searches a list of boards, such as the fifty puzzles of Project Euler.
void BoardFinder::searchElements(const Sequence& sequence, int depth) {
    constexpr std::size_t mostElements = 64;
    const bool holdsTarget = sequence.range().contains(target_);
    if (holdsTarget)
        return search(sequence[(target_ - sequence.start) / sequence.element->size], depth);
    if (sequence.element->kind == Kind::Array && !sequence.element->element->element)
        return; // Each board is inside the list itself, so the program is not writing into it.
    for (std::size_t index = 0; index < std::min(sequence.count, mostElements); ++index)
        search(sequence[index], depth);
}

void BoardFinder::testFlat(const Sequence& cells, bool isCounted) {
    const std::size_t size = puzzle::size;
    if (target_ != 0 && !pointsToCell(*cells.element)) {
        if (!hasNumberAt(cells, (size + 1) * (size + 1), target_))
            return;
        isDone_ |= isCounted;
        isTargetInGrid_ |= isCounted;
    }
    struct Shape {
        std::size_t first; ///< The index of the first cell.
        std::size_t width; ///< The distance between two rows.
    };
    for (const auto [first, width] : {Shape{0, size}, Shape{1, size}, Shape{0, size + 1},
                                      Shape{size + 1, size}, Shape{size + 2, size + 1}}) {
        BoardLayout layout;
        for (std::size_t row = 0; row < size; ++row)
            layout.parts[row] = cells[first + row * width].address;
        if (first + (size - 1) * width + size <= cells.count && testCells(layout, *cells.element))
            return;
    }
}

void BoardFinder::testNested(const Sequence& rows, bool isCounted) {
    const Type* cell = unwrapped(rows[0]).type->element;
    if (!cell || !mayBeCell(*cell))
        return;
    const bool needsTarget = target_ != 0 && !pointsToCell(*cell);
    if (needsTarget && rows.element->kind == Kind::Array && !rows.range().contains(target_))
        return;
    const std::size_t size = puzzle::size;
    std::array<Sequence, puzzle::largestSize + 1> cellsOfRow{};
    bool holdsTarget = false;
    for (std::size_t row = 0; row < std::min(rows.count, size + 1); ++row) {
        const Sequence cells = sequenceOf(unwrapped(rows[row])).value_or(Sequence{});
        if (cells.count < size && row > 0 && row < size)
            return;
        cellsOfRow[row] = cells;
        holdsTarget |= cells.count >= size && hasNumberAt(cells, size + 1, target_);
    }
    if (needsTarget && !holdsTarget)
        return;
    isTargetInGrid_ |= holdsTarget;
    // A grid of small arrays may really be a list of boards, which must be searched next.
    isDone_ |= holdsTarget && isCounted && rows.element->kind != Kind::Pointer &&
               cell->kind != Kind::Array;
    for (const std::size_t firstRow : {0U, 1U})
        for (const std::size_t firstColumn : {0U, 1U}) {
            BoardLayout layout;
            std::size_t row = 0;
            for (; row < size && cellsOfRow[firstRow + row].count >= firstColumn + size; ++row)
                layout.parts[row] = cellsOfRow[firstRow + row][firstColumn].address;
            if (row == size && testCells(layout, *cell))
                return;
        }
}

/// Tests a std::map whose keys are the cells in order.
void BoardFinder::testMap(Value map) {
    const std::size_t cellCount = puzzle::cellCount();
    if (load(map.range().end - 8) != cellCount)
        return;
    const std::optional<std::vector<Address>> keys = linkedElementsOf(map, cellCount);
    if (!keys || keys->size() != cellCount)
        return;
    BoardLayout layout;
    for (std::size_t cell = 0; cell < cellCount; ++cell)
        layout.parts[cell] = (*keys)[cell] + mappedOffset(*map.type);
    testScatteredCells(layout, *map.type->mapped);
}

/// Tests the cells themselves if they are numbers, or else the numbers inside the cells.
bool BoardFinder::testCells(BoardLayout& layout, const Type& cell) {
    layout.stride = cell.size;
    if (cell.kind == Kind::Pointer)
        return testPointedCells(layout, *cell.element);
    if (cell.kind != Kind::Record) {
        layout.size = cell.kind == Kind::Array ? cell.element->size : cell.size;
        return testDigits(layout);
    }
    return std::ranges::any_of(cell.fields, [&](const Type::Field& field) {
        layout.offset = field.offset;
        layout.size = field.type->size;
        return field.type->isWholeNumber() && testDigits(layout);
    });
}

bool BoardFinder::testPointedCells(const BoardLayout& pointers, const Type& cell) {
    BoardLayout layout;
    for (std::size_t index = 0; index < puzzle::cellCount(); ++index) {
        layout.parts[index] = load(pointers.addressOf(index));
        if (!memory::isReadable(layout.parts[index], cell.size))
            return false;
    }
    return testScatteredCells(layout, cell);
}

bool BoardFinder::testScatteredCells(BoardLayout& layout, const Type& cell) {
    layout.hasRows = false;
    const bool holdsTarget =
        std::ranges::any_of(std::span(layout.parts).first(puzzle::cellCount()), [&](Address start) {
            return target_ - start < cell.size && hasNumberAt(cell, target_ - start);
        });
    isTargetInGrid_ |= holdsTarget;
    return (holdsTarget || target_ == 0) && testCells(layout, cell);
}

bool BoardFinder::testDigits(BoardLayout& layout) {
    // With few clues, many tables would hold them by chance in one of the unusual forms.
    const bool hasManyClues = clueCells_.size() >= 8;
    for (const bool isTransposed : {false, true}) {
        layout.isTransposed = isTransposed;
        if (clueCells_.empty())
            layout.one =
                layout.size == 1 && load(layout.addressOf(0), 1) >= ' ' ? puzzle::firstSymbol() : 1;
        else
            layout.one = load(layout.addressOf(lastClue()), layout.size) + 1 - clues_[lastClue()];
        const bool isUsual = !isTransposed && layout.one != 0;
        if ((layout.one <= 1 || layout.one == puzzle::firstSymbol()) && (isUsual || hasManyClues) &&
            holdsClues(layout)) {
            found_.push_back(layout);
            return true;
        }
    }
    return false;
}

} // namespace lowbit::tracer
