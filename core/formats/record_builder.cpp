#include "core/formats/record_builder.h"

#include <algorithm>

namespace lowbit {
namespace {

constexpr auto anyCase = QRegularExpression::CaseInsensitiveOption;
constexpr qsizetype longestTitle = 500;

/// Whether the grid holds candidates, and is not just a puzzle with a typing error such as "35".
bool isPencilGrid(const RawGrid& raw) {
    return raw.severalDigitsError &&
           (!raw.entered.empty() || std::ranges::none_of(raw.cells.items, &DigitSet::empty) ||
            std::ranges::count_if(raw.cells.items, &DigitSet::hasSeveral) > 9);
}

bool solves(const Grid& solution, const Grid& puzzle) {
    return solution.blanks().empty() && solution != puzzle &&
           puzzle.filled().size() >= fewestCluesOfAPuzzle && solution.extends(puzzle);
}

bool mentionsSolution(const QString& heading) {
    static const QRegularExpression words("solution|solved|answer", anyCase);
    return heading.contains(words);
}

/// Whether the first row counts upwards, as in "123456789". That line may then really be column
/// labels, above a grid that has only eight rows.
bool startsWithCounting(const RawGrid& raw, const Grid& clues) {
    const Grid::Values cells = clues.values();
    const auto breaksCount = [](int digit, int next) { return next != digit + 1; };
    return std::adjacent_find(cells.begin(), cells.begin() + 9, breaksCount) == cells.begin() + 9 &&
           raw.rows[0] == raw.lines.first && raw.rows[0] != raw.rows[1] &&
           raw.layout != Layout::Array && !clues.blanks().empty();
}

} // namespace

std::optional<LineRole> RecordBuilder::addSdkLine(const TextLine& line) {
    const std::optional<LineRole> role = sdk_.readBody(line);
    if (role == LineRole::Row && !heading_.isSdk())
        // This row belongs to a grid in an unknown section, which we skip. Forget the comment above
        // that grid, so that it does not become the next puzzle's title.
        heading_ = {};
    if (role || !isDirective(line.trimmed()))
        return role == LineRole::Row ? LineRole::Text : role;
    decideOnRepeatedGrid(nullptr);
    sdk_.readDirective(line.trimmed(), line.number());
    return LineRole::Section;
}

void RecordBuilder::addHeading(QStringView line, LineNumber number) {
    decideOnRepeatedGrid(nullptr);
    if (announcesPuzzle(line)) {
        close();
        sdk_.expectGrid(SdkReader::NextGrid::AnotherPuzzle);
        return;
    }
    const QStringView text = line.left(longestTitle);
    lookForVariant(text, number);
    heading_.take(text, number);
}

void RecordBuilder::lookForVariant(QStringView line, LineNumber number) {
    if (const std::optional<VariantSign> rules =
            variants_.addLine(line, number, open_ && open_->layout != Layout::Sdk))
        refuseOpenRecord(rules->name, rules->line);
}

/// Marks the open record as unreadable, because the lines below it describe a variant, for example
/// the cages of a killer Sudoku.
void RecordBuilder::refuseOpenRecord(const QString& variant, LineNumber number) {
    if (!open_)
        open_.open({.lines = {number, number}});
    if (!open_->error || open_->error->cause != ReadError::Cause::NotClassic)
        open_->error = {ReadError::Cause::NotClassic, number, 0, variant};
    heading_ = {};
}

/// In a jigsaw Sudoku, irregular regions replace the boxes. A file may give a second grid after the
/// puzzle, with the number of each cell's region. If `grid` is such a grid, this function marks the
/// puzzle as unreadable and returns true.
bool RecordBuilder::takeRegions(const Grid& grid, LineNumber number) {
    const Grid::Values cells = grid.values();
    if (isEmpty_ || sdk_.hasNamedGrid() || heading_.isSdk() || std::ranges::count(cells, 0) > 9 ||
        !isRegionMap(QString::fromStdString(grid.toLine())))
        return false;
    refuseOpenRecord(jigsaw, number);
    return true;
}

void RecordBuilder::applyVariant(Record& record) {
    const std::optional<VariantSign> above = variants_.signFor(record.lines.first);
    const std::optional<VariantSign>& sign = signBeside_ ? signBeside_ : above;
    if (!sign)
        return;
    // Lowbit cannot solve variants, so the record gets an error. In three cases we read it as
    // classic Sudoku and only warn the user: the variant is just mentioned in a sentence; the user
    // named the layout to read, as with --read-as; or this is an .sdk record, because a saved game
    // must open even if its title is "Killer Sudoku".
    if (sign->kind != VariantSign::Kind::Mention && record.layout != Layout::Sdk && only_.isEmpty())
        record.error = {ReadError::Cause::NotClassic, sign->line, 0, sign->name};
    else if (!record.error)
        remarks_.add(Remark::Kind::Variant, sign->line, sign->name);
}

bool RecordBuilder::add(const RawGrid& raw) {
    decideOnRepeatedGrid(&raw);
    if (raw.layout == Layout::Array && !raw.error)
        dropOpenSolutionOf(raw.position().clues);
    const bool isPlain = !sdk_.hasNamedGrid() && !heading_.isSdk() && !raw.error;
    const bool isNearlyFull = !raw.error && std::ranges::count(raw.cells.items, DigitSet{}) <= 9;
    const Grid clues = isNearlyFull ? raw.position().clues : Grid();
    const bool solvesEarlier = isNearlyFull && isSolution(clues, raw.lines.first, heading_.text);
    if (solvesEarlier || (isNearlyFull && takeRegions(clues, raw.lines.first))) {
        // There is nothing to store. Saving never rewrites a solution or a grid of regions, so the
        // record does not need to know where this grid stands.
    } else if (isPlain && !everyGrid_ && raw.framed && open_ && open_->layout != Layout::Marks &&
               heading_.text.isEmpty() && open_->puzzle.position == raw.position()) {
        repeat_ = raw;
    } else if (sdk_.addGrid(raw) || addToOpenRecord(raw)) {
        open_->lines.last = raw.lines.last;
    } else {
        start(raw);
    }
    sdk_.expectGrid(SdkReader::NextGrid::Unnamed);
    heading_ = {};
    return solvesEarlier;
}

/// Whether the grid is the solution of an earlier puzzle. If so, a remark tells the user, unless
/// the grid's title has a word such as "solution".
bool RecordBuilder::isSolution(const Grid& grid, LineNumber number, const QString& title) {
    // Keep hasSolution() before hasNamedGrid() and isSdk(), or `||` could skip it. The call changes
    // where `earlier_` searches next. ListWriter, which writes these files, makes the same calls to
    // learn whether we would mistake a puzzle for a solution. If we skipped a call, its answer
    // could differ from ours.
    if (!dropsSolutions_ || !earlier_.hasSolution(grid) || sdk_.hasNamedGrid() || heading_.isSdk())
        return false;
    if (!mentionsSolution(title))
        remarks_.add(Remark::Kind::Solution, number);
    return true;
}

/// `repeat_` is a grid that equals the puzzle before it. If `next` is a grid of candidates for that
/// puzzle, `repeat_` becomes a part of that puzzle's record. Otherwise `repeat_` starts a new
/// record. `next` is null if no grid follows.
void RecordBuilder::decideOnRepeatedGrid(const RawGrid* next) {
    if (!repeat_)
        return;
    const RawGrid repeat = *std::exchange(repeat_, std::nullopt);
    if (next != nullptr && !next->error && isPencilGrid(*next) &&
        next->position().clues.extends(repeat.position().clues))
        open_.addPart(Part::Kind::State, repeat);
    else
        start(repeat);
}

/// Handles a grid that has no section name, such as `[State]`, above it. If the grid has all the
/// clues of the open record, it may be that puzzle's solution, or progress on it. Returns true if
/// the grid was used in that way, and false if it is a new puzzle.
bool RecordBuilder::addToOpenRecord(const RawGrid& raw) {
    if (!open_ || everyGrid_ || sdk_.hasNamedGrid())
        return false;
    const Position& position = open_->puzzle.position;
    const auto keepsClue = [&](Cell cell) {
        const std::optional<Digit> clue = position.clues[cell];
        return !clue || raw.cells[cell] == DigitSet{*clue};
    };
    if (!std::ranges::all_of(classic::allCells, keepsClue))
        return false;
    if (raw.error || open_->error || open_->layout == Layout::Marks ||
        open_->layout == Layout::Sukaku || position.clues.filled().size() < fewestCluesOfAPuzzle ||
        position.clues.blanks().empty())
        return false;
    if (isPencilGrid(raw)) {
        open_.addMarks(raw);
        remarks_.add(Remark::Kind::Progress, raw.lines.first);
        return true;
    }
    // A grid with a title of its own is a new puzzle, unless the title has one of these words.
    static const QRegularExpression continues("solution|solved|answer|state|progress|current",
                                              anyCase);
    const bool announced = heading_.text.contains(continues);
    if (!announced && !heading_.text.isEmpty())
        return false;
    const Grid digits = raw.position().digits();
    const bool isFull = digits.blanks().empty();
    if (!isFull && !announced && (!raw.framed || digits == position.clues))
        return false;
    if (!announced)
        remarks_.add(isFull ? Remark::Kind::Solution : Remark::Kind::Progress, raw.lines.first);
    return isFull || open_.addState(raw);
}

void RecordBuilder::start(const RawGrid& raw) {
    close();
    Record record{{raw.position(), heading_.text}, raw.layout, raw.lines, heading_.line, raw.error};
    const bool isSukaku =
        isPencilGrid(raw) && !raw.error && !heading_.isSdk() && !sdk_.hasNamedGrid() &&
        (only_ == u"sukaku" || heading_.text.contains(u"sukaku", Qt::CaseInsensitive));
    if (isSukaku)
        record.puzzle.position = raw.sukaku();
    if (isPencilGrid(raw))
        record.layout = isSukaku ? Layout::Sukaku : Layout::Marks;
    else if (raw.severalDigitsError)
        record.error = raw.severalDigitsError;
    if (heading_.isSdk())
        record.layout = Layout::Sdk;
    sdk_.applyTo(record);
    if (!sdk_.hasNamedGrid() && !record.error &&
        startsWithCounting(raw, record.puzzle.position.clues))
        remarks_.add(Remark::Kind::FirstRow, raw.lines.first);
    applyVariant(record);
    isEmpty_ = false;
    earlier_.add(record.puzzle.position.clues);
    open_.open(std::move(record));
    open_.addPart(Part::Kind::Clues, raw, sdk_.headerLine());
}

/// Drops the open record if it solves these clues. In JSON, a solution may come before its puzzle.
void RecordBuilder::dropOpenSolutionOf(const Grid& clues) {
    if (everyGrid_ || !open_ || (open_->layout != Layout::Array && open_->layout != Layout::Line) ||
        !solves(open_->puzzle.position.clues, clues))
        return;
    if (!mentionsSolution(open_->puzzle.title))
        remarks_.add(Remark::Kind::Solution, open_->lines.first);
    open_.discard();
}

/// Whether the record is really the solution of an earlier puzzle, or the moves made on that
/// puzzle.
bool RecordBuilder::belongsToEarlierPuzzle(const Record& record) {
    const Grid& clues = record.puzzle.position.clues;
    const bool mayBelong = !everyGrid_ && sdk_.nextGrid() != SdkReader::NextGrid::AnotherPuzzle;
    // A full grid in the same line as a puzzle is treated as a solution even if it does not solve
    // that puzzle. The user may have edited the puzzle, and saving leaves the old solution in the
    // line.
    if (mayBelong && record.isBesidePuzzle) {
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
    dropOpenSolutionOf(record.puzzle.position.clues);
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
        // The line above a one-line puzzle becomes its title only if that line is ordinary text. A
        // comment there usually describes the whole file, a line with commas, semicolons or tabs is
        // a table's header, and a lone number is the number of puzzles.
        static const QRegularExpression columns(R"([,;\t]|^\d+$)");
        if (record.puzzle.title.isEmpty() && heading_.source == Heading::Source::Prose &&
            !heading_.text.contains(columns)) {
            record.puzzle.title = heading_.text;
            record.titleLine = heading_.line;
        }
        heading_ = {};
    }
    sdk_.expectGrid(SdkReader::NextGrid::Unnamed);
    const QString& title = record.puzzle.title;
    if (dropsSolutions_ && !title.isEmpty() && title.startsWith(u"solution", Qt::CaseInsensitive))
        open_.open(std::move(record));
    else
        output_->push_back(std::move(record));
    return false;
}

bool RecordBuilder::add(const Grid& clues, LineNumber number) {
    if (!addPlainLine(clues))
        return add(Record{.puzzle = {{clues}}, .lines = {number, number}});
    Record& record = output_->emplace_back(); // Built in place, because a record is large.
    record.puzzle.position.clues = clues;
    record.lines = {number, number};
    return false;
}

bool RecordBuilder::addPlainLine(const Grid& clues) {
    if (open_ || repeat_ || !heading_.text.isEmpty() || variants_.hasSign() ||
        clues.blanks().empty())
        return false;
    isEmpty_ = false;
    sdk_.expectGrid(SdkReader::NextGrid::Unnamed);
    sdk_.endSettings();
    earlier_.add(clues);
    return true;
}

bool RecordBuilder::giveOutEarly(bool followsEmptyLine) {
    // A full grid is not output early, because it may be the solution of a puzzle that follows.
    if (!open_ || open_.wasGivenOut() || open_->error ||
        open_->puzzle.position.clues.blanks().empty())
        return false;
    // In an .sdk record, a `[Lowbit Sukaku]` section may still follow and change the puzzle. So
    // wait for the empty line that ends the record.
    if (open_->layout == Layout::Sdk && !followsEmptyLine)
        return false;
    open_.outputCopy(*output_);
    return true;
}

void RecordBuilder::finish() {
    decideOnRepeatedGrid(nullptr);
    close();
}

void RecordBuilder::close() {
    sdk_.endSettings();
    open_.close(*output_);
}

} // namespace lowbit
