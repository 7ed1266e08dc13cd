#include "core/formats/record_builder.h"

#include "core/formats/note_sections.h"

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

} // namespace

void RecordBuilder::directive(QStringView line, LineNumber number) {
    settleRepeat(nullptr);
    if (line.startsWith(u'[')) {
        openSection(line, number);
    } else if (!line.startsWith(u's', Qt::CaseInsensitive)) {
        settings_ = Settings::None;
        applyMove(line.toString().toLower(), number);
        addPart(Part::Kind::Move, number);
    } else if (held_) {
        held_->puzzle.played =
            std::chrono::seconds(std::atoi(qPrintable(line.toString().section(u'=', 1))));
        addPart(Part::Kind::Seconds, number);
    }
    if (held_ && section_ != Section::Puzzle)
        held_->lines.last = number;
}

void RecordBuilder::openSection(QStringView name, LineNumber number) {
    const auto is = [name](QStringView known) {
        return name.size() == known.size() && name.compare(known, Qt::CaseInsensitive) == 0;
    };
    settings_ = is(u"[time]")         ? Settings::Time
                : is(notesSection)    ? Settings::OfNotes
                : is(bookmarkSection) ? Settings::OfBookmark
                                      : Settings::None;
    section_ = is(u"[puzzle]")        ? Section::Puzzle
               : is(u"[state]")       ? Section::State
               : is(u"[pencilmarks]") ? Section::Marks
               : expectsSettings()    ? Section::None
                                      : Section::Colours;
    sectionLine_ = number;
    if (!expectsSettings() || !held_)
        return;
    addPart(settings_ == Settings::Time ? Part::Kind::TimeHeader : Part::Kind::Note, number);
    if (settings_ != Settings::Time)
        held_->layout = Layout::Sdk;
    if (settings_ == Settings::OfBookmark && held_->puzzle.bookmarks.size() < mostBookmarks)
        held_->puzzle.bookmarks.emplace_back();
    else if (settings_ == Settings::OfBookmark && !held_->error)
        held_->error = {ReadError::Cause::NotANote, number, 0, name.toString()};
}

void RecordBuilder::setting(QStringView line, LineNumber number) {
    skip(number, false);
    if (!held_ || held_->error || settings_ < Settings::OfNotes)
        return;
    const NoteLine read = readNoteLine(line, held_->puzzle, settings_ == Settings::OfBookmark);
    if (read.isKnown)
        addPart(Part::Kind::Note, number);
    if (read.stray)
        held_->error = {ReadError::Cause::NotANote, number, 0, *read.stray};
}

/// Simple Sudoku's moves: "I024" enters 4 in cell 2, and "E03002" strikes 2 from cell 3.
void RecordBuilder::applyMove(const QString& move, LineNumber number) {
    if (!held_ || held_->error)
        return;
    const std::size_t index = move.mid(1, 2).toUInt();
    const int value = move.back().digitValue();
    if (index >= cellCount) {
        held_->error = {ReadError::Cause::StrayState, number};
        return;
    }
    Position& position = held_->puzzle.position;
    if (move.startsWith(u'i'))
        position.setEntry(Cell(index), value == 0 ? std::nullopt : std::optional(Digit(value)));
    else if (value != 0)
        position.strike(Cell(index), Digit(value));
}

void RecordBuilder::heading(QStringView line, LineNumber number) {
    settleRepeat(nullptr);
    QStringView text = line.left(longestTitle);
    // A field's text may abut its letter, but alone "#Daily 12" is a comment.
    const bool isField =
        text.size() > 1 && text[0] == u'#' && QStringView(u"ABCDHLNSTU").contains(text[1]);
    const bool runsOn = text.size() > 2 && text[2] >= u'a' && text[2] <= u'z';
    if (isField && (!runsOn || heading_.isSdk)) {
        if (!heading_.isSdk) // A title that ran on was this record's after all.
            heading_ = heading_.ranOn ? Heading{heading_.text.mid(1), heading_.line, true, true}
                                      : Heading{.isComment = true, .isSdk = true};
        if (text[1] == u'D')
            heading_ = {text.mid(2).trimmed().toString(), number, true, true};
        return;
    }
    const auto isCode = [](QChar one) { return QStringView(u"=[]{}").contains(one); };
    if (heading_.isSdk || text.startsWith(u"```") || std::ranges::any_of(text, isCode))
        return;
    const bool isComment = text.startsWith(u'#') || text.startsWith(u"//");
    const bool ranOn = text.startsWith(u"#D");
    while (!text.isEmpty() &&
           (text.front().isSpace() || QStringView(u"#/\"").contains(text.front())))
        text = text.sliced(1);
    while (!text.isEmpty() && (text.back().isSpace() || QStringView(u"\",;").contains(text.back())))
        text.chop(1);
    heading_ = {text.toString(), number, isComment, false, ranOn};
}

bool RecordBuilder::openUnknownSection(LineNumber number) {
    if (!held_ || held_->layout != Layout::Sdk || section_ == Section::Puzzle)
        return false;
    section_ = Section::None;
    settings_ = Settings::None;
    held_->lines.last = number;
    return true;
}

void RecordBuilder::skip(LineNumber number, bool isRow) {
    if (held_)
        held_->lines.last = number;
    if (isRow && !heading_.isSdk) // A comment above it speaks of this grid, not of the next puzzle.
        heading_ = {};
}

bool RecordBuilder::add(const Block& block) {
    settleRepeat(&block);
    if (block.layout == Layout::Array && !block.error)
        dropHeldSolutionOf(block.position().clues);
    const bool isPlain = section_ == Section::None && !heading_.isSdk && !block.error;
    const bool isFull =
        std::ranges::all_of(block.cells.items, [](DigitSet digits) { return digits.size() == 1; });
    const bool isSolution = isPlain && isFull && block.entered.empty() && dropsSolutions_ &&
                            earlier_.hasSolution(block.position().digits());
    if (isSolution) {
        // It is not rewritten with its puzzle, so it is no part of that record.
    } else if (isPlain && block.framed && held_ && held_->layout != Layout::Marks &&
               heading_.text.isEmpty() && held_->puzzle.position == block.position()) {
        repeat_ = block;
    } else if (absorb(block)) {
        held_->lines.last = block.lines.last;
    } else {
        start(block);
    }
    section_ = Section::None;
    heading_ = {};
    return isSolution;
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
    if (!held_ || section_ == Section::Puzzle)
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

    const Grid digits = second.digits();
    if (block.error || held_->error || held_->layout == Layout::Marks ||
        position.clues.filled().size() < fewestCluesOfAPuzzle || position.clues.blanks().empty())
        return false;
    if (isPencilGrid(block)) {
        for (const Cell cell : position.digits().blanks())
            position.marks[cell] = block.cells[cell];
        addPart(Part::Kind::Marks, block);
        return true;
    }
    // Under a title of its own, even a grid that continues the last one is another puzzle.
    static const QRegularExpression sequel("solution|solved|answer|state|progress|current",
                                           anyCase);
    const bool announced = heading_.text.contains(sequel);
    if (!announced && !heading_.text.isEmpty())
        return false;
    if (digits.blanks().empty())
        return true;
    if (!announced && (!block.framed || digits == position.clues))
        return false;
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
    if (isPencilGrid(block))
        record.layout = Layout::Marks;
    else if (block.firstMarks)
        record.error = block.firstMarks;
    if (section_ == Section::State || section_ == Section::Marks)
        record.error = {ReadError::Cause::StrayState, sectionLine_};

    if (heading_.isSdk || section_ == Section::Puzzle)
        record.layout = Layout::Sdk;
    if (section_ == Section::Puzzle)
        record.lines.first = sectionLine_;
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
    if (held_ && (held_->layout == Layout::Array || held_->layout == Layout::Line) &&
        solves(held_->puzzle.position.clues, clues))
        held_.reset();
}

bool RecordBuilder::add(Record&& record) {
    dropHeldSolutionOf(record.puzzle.position.clues);
    finish();
    const Position& position = record.puzzle.position;
    if (dropsSolutions_ && !record.error && record.layout == Layout::Line &&
        earlier_.hasSolution(position.clues)) {
        heading_ = {};
        return true;
    }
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
    if (held_ || repeat_ || !heading_.text.isEmpty() ||
        std::ranges::find(clues.bytes(), 0) == clues.bytes().end())
        return false;
    isEmpty_ = false;
    section_ = Section::None;
    settings_ = Settings::None;
    earlier_.add(clues);
    return true;
}

bool RecordBuilder::giveOutEarly() {
    // A full grid may be the solution of a puzzle that is yet to come.
    if (!held_ || heldIsOut_ || held_->error || held_->puzzle.position.clues.blanks().empty())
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
