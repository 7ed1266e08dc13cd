#include "core/formats/sdk_reader.h"

#include "core/formats/note_sections.h"
#include "core/formats/one_line.h"

#include <algorithm>

namespace lowbit {
namespace {

/// A section that Lowbit knows, and what the section holds.
struct KnownSection {
    QStringView name;
    SdkReader::NextGrid grid = SdkReader::NextGrid::Unnamed;
    SdkReader::Settings settings = SdkReader::Settings::None;
};

/// Returns the section with this name, or null for an unknown name.
const KnownSection* sectionNamed(QStringView name) {
    using Grid = SdkReader::NextGrid;
    using enum SdkReader::Settings;
    static constexpr auto sections = std::to_array<KnownSection>({
        {u"[Puzzle]", Grid::Puzzle},
        {u"[State]", Grid::State},
        {u"[PencilMarks]", Grid::Marks},
        {u"[Colours]", Grid::Colours},
        {u"[Colors]", Grid::Colours},
        {u"[Time]", Grid::Unnamed, Time},
        {sukakuSection, Grid::Unnamed, Sukaku},
        {notesSection, Grid::Unnamed, SdkReader::Settings::Notes},
        {bookmarkSection, Grid::Unnamed, SdkReader::Settings::Bookmark},
    });
    for (const KnownSection& section : sections)
        if (equalsAnyCase(name, section.name))
            return &section;
    return nullptr;
}

bool namesSection(QStringView text) {
    static const QRegularExpression name(R"(^\[\p{L}[^\[\],=]*\]$)");
    return text.startsWith(u'[') && text.toString().contains(name);
}

bool hasPuzzleSectionAhead(Lines& lines) {
    constexpr std::size_t mostLines = 100;
    for (std::size_t offset = 1; offset < mostLines && lines.peek(offset) != nullptr; ++offset)
        if (equalsAnyCase(lines.peek(offset)->trimmed(), u"[Puzzle]"))
            return true;
    return false;
}

} // namespace

bool isDirective(QStringView text) {
    if (text.startsWith(u'['))
        return sectionNamed(text) != nullptr;
    static const QRegularExpression directive(R"(^(seconds=\d{1,9}(\s*(#|//).*)?|I\d{3}|E\d{5})$)",
                                              QRegularExpression::CaseInsensitiveOption);
    return !text.isEmpty() && QStringView(u"sSiIeE").contains(text.front()) &&
           text.toString().contains(directive);
}

void SdkReader::readDirective(QStringView text, LineNumber number) {
    if (text.startsWith(u'[')) {
        openSection(text, number);
    } else if (!text.startsWith(u's', Qt::CaseInsensitive)) {
        endSettings();
        readMove(text, number);
        record_.addPart(Part::Kind::Move, number);
    } else if (record_) {
        record_->puzzle.played =
            std::chrono::seconds(std::atoi(qPrintable(text.toString().section(u'=', 1))));
        record_.addPart(Part::Kind::Seconds, number);
    }
    if (record_ && nextGrid_ != NextGrid::Puzzle)
        record_->lines.last = number;
    if (settings_ != Settings::None)
        body_ = Body::Settings;
}

void SdkReader::openSection(QStringView name, LineNumber number) {
    const KnownSection* section = sectionNamed(name);
    Q_ASSERT(section != nullptr);
    nextGrid_ = section->grid;
    settings_ = section->settings;
    sectionLine_ = number;
    if (settings_ == Settings::None || !record_)
        return;
    record_.addPart(settings_ == Settings::Time ? Part::Kind::TimeHeader : Part::Kind::Note,
                    number);
    if (settings_ != Settings::Time)
        record_->layout = Layout::Sdk;
    if (settings_ == Settings::Bookmark && record_->puzzle.bookmarks.size() < mostBookmarks) {
        record_->puzzle.bookmarks.append({Grid(record_->puzzle.position.board())});
    } else if (settings_ == Settings::Bookmark) {
        remarks_.add(Remark::Kind::BadNote, number, name.toString());
        settings_ = Settings::Ignored;
    }
}

std::optional<LineRole> SdkReader::readBody(const TextLine& line) {
    if (body_ != Body::Settings)
        return body_ == Body::Unknown ? skipUnknown(line) : std::nullopt;
    const QStringView text = line.trimmed();
    if (!text.isEmpty() && !isSetting(text))
        body_ = Body::None;
    if (!isSetting(text) || isDirective(text))
        return std::nullopt;
    if (record_)
        readSetting(text, line.number());
    else if (settings_ == Settings::Sukaku) // No .sdk grid stands above these rules.
        remarks_.add(Remark::Kind::BadNote, line.number(), text.toString());
    return LineRole::Section;
}

void SdkReader::readSetting(QStringView text, LineNumber number) {
    record_->lines.last = number;
    if (record_->error || settings_ < Settings::Sukaku)
        return;
    const bool isRule = settings_ == Settings::Sukaku;
    const NoteLine read =
        isRule ? readSukakuLine(text, record_->puzzle.position)
               : readNoteLine(text, record_->puzzle, settings_ == Settings::Bookmark);
    if (read.isKnown)
        record_.addPart(Part::Kind::Note, number);
    // The line lists digits that the Sukaku forbids, and one item is invalid. Skipping that item
    // would give a different puzzle, so this is an error and not just a remark.
    if (read.stray && isRule)
        record_->error = {ReadError::Cause::NotACell, number, 0, *read.stray};
    // The record was already output, because the input paused (see ReadOptions::answersAtOnce).
    // That output lacked the forbidden digits of this line, so it was the wrong puzzle. The error
    // makes the reader output the record again, as unreadable.
    else if (isRule && record_.wasGivenOut())
        record_->error = {ReadError::Cause::NotClassic, number, 0, "Sukaku"};
    else if (read.stray)
        remarks_.add(Remark::Kind::BadNote, number, *read.stray);
}

/// Reads a move saved by the program Simple Sudoku. The second and third characters are the cell's
/// index, which counts from 0 in reading order, and the last character is the digit. So "I024"
/// enters 4 in cell 2, and "E03002" removes the candidate 2 from cell 3.
void SdkReader::readMove(QStringView move, LineNumber number) {
    if (!record_ || record_->error)
        return;
    const std::size_t index = move.sliced(1, 2).toUInt();
    const int value = move.back().digitValue();
    Position& position = record_->puzzle.position;
    if (index >= classic::cellCount || position.board().size() != 9)
        record_->error = {ReadError::Cause::StrayState, number};
    else if (move.startsWith(u'i', Qt::CaseInsensitive))
        position.setEntry(Cell(index), value == 0 ? std::nullopt : std::optional(Digit(value)));
    else if (value != 0)
        position.strike(Cell(index), Digit(value));
}

bool SdkReader::openUnknownSection(Lines& lines, bool isBeforeAnyPuzzle) {
    static const QRegularExpression title(R"(^\[(puzzle|sudoku|grid)\W*\d)", // "[Puzzle 2]"
                                          QRegularExpression::CaseInsensitiveOption);
    const TextLine& line = lines.first();
    if (!namesSection(line.trimmed()) || line.trimmed().toString().contains(title))
        return false;
    if (record_ && record_->layout == Layout::Sdk && nextGrid_ != NextGrid::Puzzle) {
        nextGrid_ = NextGrid::Unnamed;
        endSettings();
        record_->lines.last = line.number();
    } else if (!isBeforeAnyPuzzle || !hasPuzzleSectionAhead(lines)) {
        return false; // Outside an .sdk record, a name in brackets is a title.
    }
    body_ = Body::Unknown;
    unknown_ = {line.trimmed().toString(), line.number()};
    return true;
}

/// Skips one line of a section whose name Lowbit does not know. Returns LineRole::Row if the line
/// looks like a row of a grid, and otherwise LineRole::Text. Returns nothing if the section has
/// ended, and the caller must then read the line.
///
/// The section ends at the next name in brackets. It also ends at an empty line, so that puzzles
/// added to the end of the file are still found. However, an empty line does not end the section if
/// it comes directly after the section's name, or between the rows of a grid.
std::optional<LineRole> SdkReader::skipUnknown(const TextLine& line) {
    const QStringView text = line.trimmed();
    if ((text.isEmpty() && unknown_.lines > 0 && unknown_.rows % 9 == 0) || namesSection(text)) {
        body_ = Body::None;
        return std::nullopt;
    }
    if (text.isEmpty())
        return LineRole::Text;
    const bool isRow = line.row() && line.row()->tokens.size() == 9;
    ++unknown_.lines;
    unknown_.rows += isRow ? 1 : 0;
    if ((isRow && unknown_.rows % 9 == 0) || !puzzleString(text).isEmpty())
        remarks_.add(Remark::Kind::UnreadSection, unknown_.nameLine, unknown_.name);
    if (record_)
        record_->lines.last = line.number();
    return isRow ? LineRole::Row : LineRole::Text;
}

bool SdkReader::addGrid(const RawGrid& raw) {
    if (!record_ || nextGrid_ < NextGrid::State)
        return false;
    if (nextGrid_ == NextGrid::Colours) // Lowbit does not read the colours of other programs.
        return true;
    record_->layout = Layout::Sdk;
    if (!record_->error)
        record_->error = raw.error;
    if (nextGrid_ == NextGrid::Marks && record_->puzzle.position.board().size() == 9)
        record_.addMarks(raw, sectionLine_);
    else if (!record_.addState(raw, sectionLine_) && !record_->error)
        record_->error = {ReadError::Cause::StrayState, raw.lines.first};
    return true;
}

void SdkReader::applyTo(Record& record) const {
    if (nextGrid_ == NextGrid::State || nextGrid_ == NextGrid::Marks) {
        record.error = {ReadError::Cause::StrayState, sectionLine_};
    } else if (nextGrid_ == NextGrid::Puzzle) {
        record.layout = Layout::Sdk;
        record.lines.first = sectionLine_;
    }
}

} // namespace lowbit
