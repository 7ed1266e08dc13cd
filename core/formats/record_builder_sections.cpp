// The part of RecordBuilder that follows the named sections of an .sdk record, and their settings.

#include "core/formats/note_sections.h"
#include "core/formats/record_builder.h"

namespace lowbit {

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
                : is(sukakuSection)   ? Settings::OfSukaku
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
    else if (settings_ == Settings::OfBookmark) {
        remarks_.add(Remark::Kind::BadNote, number, name.toString());
        settings_ = Settings::Ignored;
    }
}

void RecordBuilder::setting(QStringView line, LineNumber number) {
    skip(number, false);
    if (!held_ || held_->error || settings_ < Settings::OfSukaku)
        return;
    const bool isRule = settings_ == Settings::OfSukaku;
    const NoteLine read =
        isRule ? readSukakuLine(line, held_->puzzle.position)
               : readNoteLine(line, held_->puzzle, settings_ == Settings::OfBookmark);
    if (read.isKnown)
        addPart(Part::Kind::Note, number);
    if (read.stray && isRule) // Without one of its rules it would be another puzzle.
        held_->error = {ReadError::Cause::NotACell, number, 0, *read.stray};
    else if (isRule && heldIsOut_) // It has been answered without its rules.
        held_->error = {ReadError::Cause::NotClassic, number, 0, "Sukaku"};
    else if (read.stray)
        remarks_.add(Remark::Kind::BadNote, number, *read.stray);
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

} // namespace lowbit
