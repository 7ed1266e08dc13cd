#include "core/formats/record_builder.h"

#include "core/formats/lines.h"

#include <QRegularExpression>

#include <algorithm>

namespace lowbit {
namespace {

constexpr auto anyCase = QRegularExpression::CaseInsensitiveOption;
constexpr qsizetype longestTitle = 500;

/// Whether the block is a grid of candidates, and not a grid with a slip such as "35" in it.
bool isPencilGrid(const Block& block) {
    return block.firstMarks &&
           (!block.entered.empty() || std::ranges::none_of(block.cells.items, &DigitSet::empty) ||
            std::ranges::count_if(block.cells.items, &DigitSet::hasSeveral) > 9);
}

bool solves(const Grid& solution, const Grid& puzzle) {
    return solution.blanks().empty() && solution != puzzle &&
           puzzle.filled().size() >= fewestCluesOfAPuzzle && solution.extends(puzzle);
}

bool speaksOfSolution(const QString& heading) {
    static const QRegularExpression words("solution|solved|answer", anyCase);
    return heading.contains(words);
}

/// A first row like this may be the numbers of the columns, above a grid that has lost a row.
bool startsWithCounting(const Block& block, const Grid& clues) {
    const Grid::Bytes& cells = clues.bytes();
    const auto breaksCount = [](int digit, int next) { return next != digit + 1; };
    return std::adjacent_find(cells.begin(), cells.begin() + 9, breaksCount) == cells.begin() + 9 &&
           block.rows[0] == block.lines.first && block.rows[0] != block.rows[1] &&
           block.layout != Layout::Array && !clues.blanks().empty();
}

} // namespace

void RecordBuilder::heading(QStringView line, LineNumber number) {
    settleRepeat(nullptr);
    if (announcesPuzzle(line)) {
        release();
        section_ = Section::Another;
        return;
    }
    const QStringView text = line.left(longestTitle);
    lookForVariant(text, number);
    heading_.take(text, number);
}

void RecordBuilder::lookForVariant(QStringView line, LineNumber number) {
    if (const std::optional<VariantSign> rules =
            variants_.see(line, number, held_ && held_->layout != Layout::Sdk))
        refuseHeld(rules->name, rules->line);
}

/// The rules of a variant have followed the puzzle that is waiting.
void RecordBuilder::refuseHeld(const QString& variant, LineNumber number) {
    if (!held_)
        held_ = Record{.lines = {number, number}};
    if (!held_->error || held_->error->cause != ReadError::Cause::NotClassic)
        held_->error = {ReadError::Cause::NotClassic, number, 0, variant};
    heading_ = {};
}

/// A jigsaw may be written as its cells, and then as a grid of digits that number its regions.
bool RecordBuilder::takeRegions(const Grid& grid, LineNumber number) {
    const Grid::Bytes& cells = grid.bytes();
    if (isEmpty_ || section_ != Section::None || heading_.isSdk ||
        std::ranges::count(cells, 0) > 9 || !isRegionMap(QString::fromStdString(grid.toLine())))
        return false;
    refuseHeld(jigsaw, number);
    return true;
}

void RecordBuilder::applyVariant(Record& record) {
    const std::optional<VariantSign> above = variants_.signFor(record.lines.first);
    const std::optional<VariantSign>& sign = signBeside_ ? signBeside_ : above;
    if (!sign)
        return;
    // People name their saved games as they like, and those must always open.
    if (sign->kind != VariantSign::Kind::Mention && record.layout != Layout::Sdk && only_.isEmpty())
        record.error = {ReadError::Cause::NotClassic, sign->line, 0, sign->name};
    else if (!record.error)
        remarks_.add(Remark::Kind::Variant, sign->line, sign->name);
}

bool RecordBuilder::add(const Block& block) {
    settleRepeat(&block);
    if (block.layout == Layout::Array && !block.error)
        dropHeldSolutionOf(block.position().clues);
    const bool isPlain = section_ == Section::None && !heading_.isSdk && !block.error;
    const bool isNearlyFull =
        !block.error && std::ranges::count(block.cells.items, DigitSet{}) <= 9;
    const Grid clues = isNearlyFull ? block.position().clues : Grid();
    const bool solvesEarlier = isNearlyFull && isSolution(clues, block.lines.first, heading_.text);
    if (solvesEarlier || (isNearlyFull && takeRegions(clues, block.lines.first))) {
        // It is not rewritten with its puzzle, so it is no part of that record.
    } else if (isPlain && !everyGrid_ && block.framed && held_ && held_->layout != Layout::Marks &&
               heading_.text.isEmpty() && held_->puzzle.position == block.position()) {
        repeat_ = block;
    } else if (absorb(block)) {
        held_->lines.last = block.lines.last;
    } else {
        start(block);
    }
    section_ = Section::None;
    heading_ = {};
    return solvesEarlier;
}

/// Whether to take the grid for the solution of an earlier puzzle. Unless its title says that it is
/// one, the person is told.
bool RecordBuilder::isSolution(const Grid& grid, LineNumber number, const QString& title) {
    // Every full grid is looked up, as in ListWriter, so that both remember the same.
    if (!dropsSolutions_ || !earlier_.hasSolution(grid) || section_ != Section::None ||
        heading_.isSdk)
        return false;
    if (!speaksOfSolution(title))
        remarks_.add(Remark::Kind::Solution, number);
    return true;
}

void RecordBuilder::settleRepeat(const Block* next) {
    if (!repeat_)
        return;
    const Block repeat = *std::exchange(repeat_, std::nullopt);
    if (next != nullptr && !next->error && isPencilGrid(*next) &&
        next->position().clues.extends(repeat.position().clues))
        addPart(Part::Kind::State, repeat);
    else
        start(repeat);
}

bool RecordBuilder::absorb(const Block& block) {
    if (!held_ || section_ == Section::Puzzle || section_ == Section::Another ||
        (everyGrid_ && section_ == Section::None))
        return false;
    const auto keepsClue = [&](Cell cell) {
        const std::optional<Digit> clue = held_->puzzle.position.clues[cell];
        return !clue || block.cells[cell] == DigitSet{*clue};
    };
    if (section_ == Section::None && !std::ranges::all_of(allCells, keepsClue))
        return false;
    Position& position = held_->puzzle.position;
    const Position second = block.position();

    if (section_ == Section::Colours)
        return true;
    if (section_ != Section::None) {
        held_->layout = Layout::Sdk;
        addPart(section_ == Section::Marks ? Part::Kind::Marks : Part::Kind::State, block);
        if (!held_->error)
            held_->error = block.error;
        if (section_ == Section::Marks)
            for (const Cell cell : position.digits().blanks())
                position.marks[cell] = block.cells[cell];
        else if (!absorbState(second) && !held_->error)
            held_->error = {ReadError::Cause::StrayState, block.lines.first};
        return true;
    }

    return absorbUnannounced(block);
}

/// A grid in no section that keeps the clues of the puzzle above it may be that puzzle's progress.
bool RecordBuilder::absorbUnannounced(const Block& block) {
    Position& position = held_->puzzle.position;
    const Position second = block.position();
    const Grid digits = second.digits();
    if (block.error || held_->error || held_->layout == Layout::Marks ||
        held_->layout == Layout::Sukaku || position.clues.filled().size() < fewestCluesOfAPuzzle ||
        position.clues.blanks().empty())
        return false;
    if (isPencilGrid(block)) {
        for (const Cell cell : position.digits().blanks())
            position.marks[cell] = block.cells[cell];
        addPart(Part::Kind::Marks, block);
        remarks_.add(Remark::Kind::Progress, block.lines.first);
        return true;
    }
    // Under a title of its own, even a grid that continues the last one is another puzzle.
    static const QRegularExpression sequel("solution|solved|answer|state|progress|current",
                                           anyCase);
    const bool announced = heading_.text.contains(sequel);
    if (!announced && !heading_.text.isEmpty())
        return false;
    const bool isFull = digits.blanks().empty();
    if (!isFull && !announced && (!block.framed || digits == position.clues))
        return false;
    if (!announced)
        remarks_.add(isFull ? Remark::Kind::Solution : Remark::Kind::Progress, block.lines.first);
    if (isFull)
        return true;
    addPart(Part::Kind::State, block);
    return absorbState(second);
}

bool RecordBuilder::absorbState(const Position& state) {
    Position& position = held_->puzzle.position;
    const Grid digits = state.digits();
    if (!digits.extends(position.clues))
        return false;
    for (const Cell cell : position.clues.blanks())
        position.entries.set(cell, digits[cell]);
    return true;
}

void RecordBuilder::start(const Block& block) {
    release();
    Record record{
        {block.position(), heading_.text}, block.layout, block.lines, heading_.line, block.error};
    const bool isSukaku =
        isPencilGrid(block) && !block.error && !heading_.isSdk && section_ == Section::None &&
        (only_ == u"sukaku" || heading_.text.contains(u"sukaku", Qt::CaseInsensitive));
    if (isSukaku)
        record.puzzle.position = block.sukaku();
    if (isPencilGrid(block))
        record.layout = isSukaku ? Layout::Sukaku : Layout::Marks;
    else if (block.firstMarks)
        record.error = block.firstMarks;
    if (section_ == Section::State || section_ == Section::Marks)
        record.error = {ReadError::Cause::StrayState, sectionLine_};

    if (heading_.isSdk || section_ == Section::Puzzle)
        record.layout = Layout::Sdk;
    if (section_ == Section::Puzzle)
        record.lines.first = sectionLine_;
    if (section_ == Section::None && !record.error &&
        startsWithCounting(block, record.puzzle.position.clues))
        remarks_.add(Remark::Kind::FirstRow, block.lines.first);
    applyVariant(record);
    isEmpty_ = false;
    earlier_.add(record.puzzle.position.clues);
    held_ = std::move(record);
    addPart(Part::Kind::Clues, block);
}

void RecordBuilder::addPart(Part::Kind kind, const Block& block) {
    const LineNumber header = section_ == Section::None ? 0 : sectionLine_;
    if (held_ && detail_ == Detail::Parts)
        held_->parts.push_back({kind, block.lines, header, block.rows, block.cells, block.entered});
}

void RecordBuilder::addPart(Part::Kind kind, LineNumber number) {
    if (held_ && detail_ == Detail::Parts)
        held_->parts.push_back({kind, {number, number}});
}

/// In JSON the solution may come first.
void RecordBuilder::dropHeldSolutionOf(const Grid& clues) {
    if (everyGrid_ || !held_ || (held_->layout != Layout::Array && held_->layout != Layout::Line) ||
        !solves(held_->puzzle.position.clues, clues))
        return;
    if (!speaksOfSolution(held_->puzzle.title))
        remarks_.add(Remark::Kind::Solution, held_->lines.first);
    held_.reset();
}

/// Whether a record that could be a puzzle is rather another's solution, or the moves made on it.
bool RecordBuilder::belongsToEarlierPuzzle(const Record& record) {
    const Grid& clues = record.puzzle.position.clues;
    const bool mayBelong = !everyGrid_ && section_ != Section::Another;
    if (mayBelong && record.isBesidePuzzle) { // That puzzle may have been edited since.
        remarks_.add(Remark::Kind::Solution, record.lines.first);
        return true;
    }
    if (mayBelong && record.listsCells && earlier_.lastAgreesWith(clues)) {
        remarks_.add(Remark::Kind::Moves, record.lines.first);
        return true;
    }
    return record.layout == Layout::Line &&
           isSolution(clues, record.lines.first, heading_.text + record.puzzle.title);
}

bool RecordBuilder::add(Record&& record) {
    dropHeldSolutionOf(record.puzzle.position.clues);
    const Position& position = record.puzzle.position;
    if (!record.error && takeRegions(position.clues, record.lines.first))
        return false;
    finish();
    if (!record.error && belongsToEarlierPuzzle(record)) {
        heading_ = {};
        return !record.listsCells;
    }
    applyVariant(record);
    isEmpty_ = false;
    earlier_.add(position.clues);
    if (!heading_.text.isEmpty()) {
        // Comments above a list speak of the whole list, and a line with commas names its columns.
        static const QRegularExpression columns(R"([,;\t]|^\d+$)");
        if (record.puzzle.title.isEmpty() && !heading_.isComment &&
            !heading_.text.contains(columns)) {
            record.puzzle.title = heading_.text;
            record.titleLine = heading_.line;
        }
        heading_ = {};
    }
    section_ = Section::None;
    const QString& title = record.puzzle.title;
    if (dropsSolutions_ && !title.isEmpty() && title.startsWith(u"solution", Qt::CaseInsensitive))
        held_ = std::move(record);
    else
        output_->push_back(std::move(record));
    return false;
}

bool RecordBuilder::add(const Grid& clues, LineNumber number) {
    if (!passThrough(clues))
        return add(Record{.puzzle = {{clues}}, .lines = {number, number}});
    Record& record = output_->emplace_back(); // In its place, as a record is large.
    record.puzzle.position.clues = clues;
    record.lines = {number, number};
    return false;
}

bool RecordBuilder::passThrough(const Grid& clues) {
    if (held_ || repeat_ || !heading_.text.isEmpty() || variants_.hasSign() ||
        std::ranges::find(clues.bytes(), 0) == clues.bytes().end())
        return false;
    isEmpty_ = false;
    section_ = Section::None;
    settings_ = Settings::None;
    earlier_.add(clues);
    return true;
}

bool RecordBuilder::giveOutEarly(bool followsEmptyLine) {
    // A full grid may be the solution of a puzzle that is yet to come.
    if (!held_ || heldIsOut_ || held_->error || held_->puzzle.position.clues.blanks().empty())
        return false;
    if (held_->layout == Layout::Sdk && !followsEmptyLine) // A Sukaku's rules may be yet to come.
        return false;
    output_->push_back(*held_);
    heldIsOut_ = true;
    return true;
}

void RecordBuilder::finish() {
    settleRepeat(nullptr);
    release();
}

void RecordBuilder::release() {
    settings_ = Settings::None;
    if (held_ && (!heldIsOut_ || held_->error))
        output_->push_back(std::move(*held_));
    held_.reset();
    heldIsOut_ = false;
}

} // namespace lowbit
