#include "core/formats/record_builder.h"

#include <algorithm>
#include <cstring>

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
    return isFull(solution) && !isFull(puzzle) &&
           solution.board().size() == puzzle.board().size() &&
           puzzle.filled().size() >= fewestCluesOn(puzzle.board()) && solution.extends(puzzle);
}

/// Whether the grid shows each of the classic puzzle's clues.
bool keepsClues(const RawGrid& raw, const Grid& clues) {
    return std::ranges::all_of(classic::allCells, [&](Cell cell) {
        const std::optional<Digit> clue = clues[cell];
        return !clue || raw.cells[cell] == DigitSet{*clue};
    });
}

bool mentionsSolution(const QString& heading) {
    static const QRegularExpression words("solution|solved|answer", anyCase);
    return heading.contains(words);
}

/// Whether the first row counts upwards, as in "123456789". That line may then really be column
/// labels, above a grid that has only eight rows.
bool startsWithCounting(const RawGrid& raw, const Grid& clues) {
    const auto& cells = raw.cells.items;
    const auto breaksCount = [](DigitSet digit, DigitSet next) {
        return next.mask() != std::max(2 * digit.mask(), 1);
    };
    return std::adjacent_find(cells.begin(), cells.begin() + 9, breaksCount) == cells.begin() + 9 &&
           raw.rows[0] == raw.lines.first && raw.rows[0] != raw.rows[1] &&
           raw.layout != Layout::Array && !isFull(clues);
}

} // namespace

BoardHints RecordBuilder::hints() const {
    BoardHints hints = hints_;
    hints.rules = rules_.expected();
    hints.isAnnounced = sdk_.nextGrid() == SdkReader::NextGrid::AnotherPuzzle;
    hints.isAmongClassic = hints.lastSize == 9 || sdk_.nextGrid() == SdkReader::NextGrid::Puzzle;
    return hints;
}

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
            rules_.addLine(line, number, open_ && open_->layout != Layout::Sdk))
        refuseOpenRecord(rules->name, rules->line);
}

/// Marks the open record as unreadable, because the lines below it describe a variant, for example
/// the cages of a killer Sudoku.
void RecordBuilder::refuseOpenRecord(const QString& variant, LineNumber number) {
    if (!open_)
        open_.open({.lines = {number, number}});
    if (!open_->error || open_->error->cause != ReadError::Cause::NotClassic ||
        open_->error->text == jigsaw)
        open_->error = {ReadError::Cause::NotClassic, number, 0, variant};
    heading_ = {};
}

/// If the 9 by 9 grid is really a region map (see regions.h), uses it and returns true.
bool RecordBuilder::takeRegions(const Grid& grid, LineSpan lines) {
    const std::optional<classic::Grid> small = classic::Grid::from(grid);
    if (isEmpty_ || sdk_.hasNamedGrid() || heading_.isSdk() || !small ||
        std::ranges::count(small->bytes(), 0) > 10 ||
        !mayStartWithRegions(QString::fromLatin1(small->characters().data(), classic::cellCount)))
        return false;
    const auto regions = regionsIn({small->bytes().begin(), small->bytes().end()});
    if (regions)
        addRegions(*regions, lines);
    return regions.has_value();
}

/// Makes the open record a jigsaw. If there is no such record, the regions become an error.
void RecordBuilder::addRegions(const Board::Regions& regions, LineSpan lines) {
    heading_ = {};
    const bool isUnreadable = open_ && open_->error && !isMendedByRegions(*open_->error);
    if (!isUnreadable && open_ &&
        (open_->puzzle.position.board().cellCount() != regions.size() || open_->statesRules ||
         (open_->puzzle.position.board().rules() == Rules::Jigsaw && !open_->error)))
        finish();
    // A puzzle that was output already was answered by the wrong rules.
    if (!open_ || open_.wasGivenOut()) {
        refuseOpenRecord(jigsaw, lines.first);
        open_->lines.last = lines.last;
        close();
        return;
    }
    open_->lines.last = lines.last;
    open_.addPart({Part::Kind::Regions, lines});
    if (!isUnreadable)
        rules_.applyRegions(*open_, regions, lines.first);
}

bool RecordBuilder::add(SizedGrid&& grid) {
    decideOnRepeatedGrid(nullptr);
    if (!grid.regions.empty()) {
        addRegions(grid.regions, grid.lines);
        return false;
    }
    const std::optional<Remark> remark = grid.remark;
    Record record = std::move(grid);
    if (detail_ != Detail::Parts)
        record.parts = std::vector<Part>();
    const bool isLine = record.layout == Layout::Line;
    if (record.layout == Layout::Array)
        dropOpenSolutionOf(record.puzzle.position.clues);
    // The solution of a jigsaw has no regions of its own, so it may come with an error.
    bool solvesEarlier = (!isLine || record.error) && isSolution(record.puzzle.position.clues,
                                                                 record.lines.first, heading_.text);
    if (!solvesEarlier && isLine) {
        solvesEarlier = add(std::move(record));
    } else if (!solvesEarlier) {
        close();
        record.puzzle.title = heading_.text;
        record.titleLine = heading_.line;
        for (Part& part : record.parts)
            part.header = sdk_.headerLine();
        open(std::move(record));
    }
    if (remark && !solvesEarlier)
        rules_.hold(*remark);
    sdk_.expectGrid(SdkReader::NextGrid::Unnamed);
    heading_ = {};
    return solvesEarlier;
}

bool RecordBuilder::add(const RawGrid& raw) {
    decideOnRepeatedGrid(&raw);
    if (raw.layout == Layout::Array && !raw.error)
        dropOpenSolutionOf(raw.position().clues);
    const bool isPlain = !sdk_.hasNamedGrid() && !heading_.isSdk() && !raw.error;
    const bool isNearlyFull = !raw.error && std::ranges::count(raw.cells.items, DigitSet{}) <= 10;
    const Grid clues = isNearlyFull ? raw.position().clues : Grid();
    const bool solvesEarlier = isNearlyFull && isSolution(clues, raw.lines.first, heading_.text);
    if (solvesEarlier || (isNearlyFull && takeRegions(clues, raw.lines))) {
        // There is nothing more to store. Saving never rewrites a solution, so the record does not
        // need to know where it stands.
    } else if (isPlain && !everyGrid_ && raw.framed && open_ && open_->layout != Layout::Marks &&
               heading_.text.isEmpty() && keepsClues(raw, open_->puzzle.position.clues) &&
               open_->puzzle.position == raw.position()) {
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
    if (!open_ || everyGrid_ || sdk_.hasNamedGrid() || open_->puzzle.position.board().size() != 9)
        return false;
    const Position& position = open_->puzzle.position;
    if (!keepsClues(raw, position.clues))
        return false;
    if (raw.error || open_->error || open_->layout == Layout::Marks ||
        open_->layout == Layout::Sukaku || position.clues.filled().size() < fewestCluesOfAPuzzle ||
        isFull(position.clues))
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
    const bool isSolved = isFull(digits);
    if (!isSolved && !announced && (!raw.framed || position.clues.extends(digits)))
        return false;
    if (!announced)
        remarks_.add(isSolved ? Remark::Kind::Solution : Remark::Kind::Progress, raw.lines.first);
    return isSolved || open_.addState(raw);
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
    if (!sdk_.hasNamedGrid() && !record.error &&
        startsWithCounting(raw, record.puzzle.position.clues))
        remarks_.add(Remark::Kind::FirstRow, raw.lines.first);
    open(std::move(record));
    open_.addPart(Part::Kind::Clues, raw, sdk_.headerLine());
}

void RecordBuilder::open(Record&& record) {
    if (heading_.isSdk())
        record.layout = Layout::Sdk;
    sdk_.applyTo(record);
    rules_.applyTo(record);
    remember(record);
    open_.open(std::move(record));
}

/// Notes what later puzzles can learn from this record.
void RecordBuilder::remember(const Record& record) {
    const Board& board = record.puzzle.position.board();
    isEmpty_ = false;
    earlier_.add(record.puzzle.position.clues);
    if (!record.error || (record.error->text == jigsaw && board.size() != 9))
        hints_.lastSize = board.size();
    else if (hints_.lastSize == 0)
        hints_.lastSize = record.error->size;
    if (board.size() > 9 && !record.error)
        hints_.lastSymbols = board.symbols();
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
    if (!record.error && takeRegions(position.clues, record.lines))
        return false;
    finish();
    if (!record.error && belongsToEarlierPuzzle(record)) {
        heading_ = {};
        return !record.listsCells;
    }
    rules_.applyTo(record);
    remember(record);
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

bool RecordBuilder::add(const classic::Grid& clues, LineNumber number) {
    if (!addPlainLine(clues))
        return add(Record{.puzzle = {{clues}}, .lines = {number, number}});
    Record& record = output_->emplace_back(); // Built in place, because a record is large.
    record.puzzle.position.clues = clues;
    record.lines = {number, number};
    return false;
}

bool RecordBuilder::addPlainLine(const classic::Grid& clues) {
    if (open_ || repeat_ || !heading_.text.isEmpty() || !rules_.isSurelyClassic() ||
        std::memchr(clues.bytes().data(), 0, classic::cellCount) == nullptr)
        return false;
    hints_.lastSize = 9;
    isEmpty_ = false;
    sdk_.expectGrid(SdkReader::NextGrid::Unnamed);
    sdk_.endSettings();
    earlier_.add(clues);
    return true;
}

bool RecordBuilder::giveOutEarly(bool followsEmptyLine) {
    // A full grid is not output early, because it may be the solution of a puzzle that follows.
    if (!open_ || open_.wasGivenOut() || open_->error || isFull(open_->puzzle.position.clues))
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
    rules_.releaseRemarks(remarks_);
}

} // namespace lowbit
