#include "core/formats/record_editor.h"

#include "core/formats/board_header.h"
#include "core/formats/cell_editor.h"
#include "core/formats/lines.h"
#include "core/formats/note_sections.h"
#include "core/formats/one_line.h"
#include "core/formats/other_boards.h"

#include <algorithm>

namespace lowbit {
namespace {

/// Returns the byte at which the comment after a row starts, or the row's size if it has none.
qsizetype commentStart(const QByteArray& row) {
    const TracedText plain = plainLineOf(row);
    const qsizetype cells = withoutComment(plain.text()).size();
    return cells == plain.text().size() ? row.size() : plain.sourceOf({cells, 0}).start;
}

PerCell<DigitSet> cellsFor(Part::Kind kind, const Position& position) {
    return kind == Part::Kind::Marks
               ? position.marks
               : digitSetsOf(kind == Part::Kind::State ? position.digits() : position.clues);
}

} // namespace

std::optional<Losses> RecordEditor::replace(const Puzzle& puzzle, Layout layout) {
    if (old_->error || isInProgram())
        return std::nullopt;
    Puzzle toWrite = puzzle;
    // An unchanged title is already in the file. Clear it here, so that it is neither written again
    // nor reported as lost.
    if (puzzle.title == old_->puzzle.title)
        toWrite.title.clear();
    const Board& board = puzzle.position.board();
    if (layoutOn(board, layout) != layout)
        layout = layoutOn(board, old_->layout);
    if (!canKeepText(board, layout) && !replaceRegions(board, layout))
        return rewrite(toWrite, layout);
    Losses losses = lossesOf(toWrite, layout);
    if (const auto id = soloIdWith(lines_->at(old_->lines.first), puzzle.position.clues)) {
        lines_->replace(old_->lines.first, *id);
        return losses;
    }

    const auto ifDone = [](bool done, Losses lost) {
        return done ? std::optional(lost) : std::nullopt;
    };
    if (old_->layout == Layout::Sukaku)
        return ifDone(replaceSukaku(puzzle.position.givens()), lossesOf(toWrite, Layout::Line));
    if (old_->parts.empty()) {
        auto lost = replaceOneLine(*lines_, *old_, puzzle.position);
        if (lost)
            *lost |= {.title = losses.title, .notes = losses.notes};
        return lost;
    }
    if (layout == Layout::Sdk && old_->layout != Layout::Array)
        return ifDone(replaceSections(puzzle), losses);
    if (layout == Layout::Sdx && old_->parts.size() == 1 &&
        (old_->layout == Layout::Marks || old_->layout == Layout::Matrix))
        return ifDone(replaceCells(*lines_, old_->parts.front(), sdxCells(puzzle.position),
                                   puzzle.position.entries.filled()),
                      losses);
    if (layout == old_->layout)
        return ifDone(replaceGrid(puzzle, layout), losses);
    lines_->insertAbove(old_->lines.first, write(toWrite, layout));
    return losses |= removeLines();
}

/// Whether the old text can hold a puzzle on this board, if only its cells and sections change.
bool RecordEditor::canKeepText(const Board& board, Layout layout) const {
    const Board& before = old_->puzzle.position.board();
    if (soloIdWith(lines_->at(old_->lines.first), Grid()))
        return board == before;
    if (board.isClassic() && before.isClassic())
        return true;
    if (layout == Layout::Sdk)
        return board == before && old_->statesRules;
    if (board.rules() == Rules::Jigsaw || before.rules() == Rules::Jigsaw)
        return board == before && layout == old_->layout;
    return board.size() == before.size() && board.symbols() == before.symbols();
}

/// If only a jigsaw's regions have changed, replaces each character of the old region map. The text
/// between the cells and the map then stays, as it must in a CSV row or a link. Returns false, and
/// changes nothing, if that is not possible.
bool RecordEditor::replaceRegions(const Board& board, Layout layout) {
    const auto map = std::ranges::find(old_->parts, Part::Kind::Regions, &Part::kind);
    if (map == old_->parts.end() || board.rules() != Rules::Jigsaw || layout != old_->layout ||
        map->spans.size() != board.cellCount() || map->rows.front() != map->rows.back())
        return false;
    QByteArray line = lines_->at(map->rows.front());
    const TracedText plain = plainLineOf(line);
    std::vector<qsizetype> places;
    char lowest = 'z';
    for (const TextSpan span : map->spans) {
        const TextSpan bytes = plain.sourceOf(span);
        if (bytes.size != 1)
            return false;
        places.push_back(bytes.start);
        lowest = std::min(lowest, line[bytes.start]);
    }
    const char first = lowest >= 'a' ? 'a' : lowest >= 'A' ? 'A' : std::min(lowest, '1');
    for (const Cell cell : board.cells())
        line[places[board.positionOf(cell)]] =
            static_cast<char>(first + board.boxOf(cell).position());
    lines_->replace(map->rows.front(), line);
    return true;
}

/// Writes the whole puzzle again. The comments of the old record stay.
std::optional<Losses> RecordEditor::rewrite(const Puzzle& puzzle, Layout layout) {
    if (old_->layout == Layout::Line || old_->parts.empty())
        return rewriteLine(puzzle);
    layout = layout == Layout::Sukaku ? Layout::Line : layout;
    lines_->insertAbove(old_->lines.first, write(puzzle, layout));
    Losses losses = lossesOf(puzzle, layout);
    for (LineNumber number = old_->lines.first;
         old_->statesRules && number <= old_->parts.front().lines.last; ++number)
        losses.extraText |= isUnknownBoardSetting(QString::fromUtf8(lines_->at(number)));
    for (const Part& part : old_->parts)
        if (part.isGrid() || part.kind == Part::Kind::Regions)
            removeGrid(part);
    return losses |= removeLines();
}

/// Replaces the cells and regions of a one-line record, and keeps the other text in its line.
std::optional<Losses> RecordEditor::rewriteLine(const Puzzle& puzzle) {
    if (old_->listsCells)
        return std::nullopt;
    const LineNumber number = old_->lines.first;
    QByteArray line = lines_->at(number);
    const TracedText plain = plainLineOf(line);
    const bool isSolo = soloIdWith(line, Grid()).has_value();
    const QStringView string = isSolo ? QStringView() : puzzleString(plain.text());
    TextSpan cells =
        TextSpan::of(string.isEmpty() ? withoutComment(plain.text()) : string, plain.text());
    std::vector<TextSpan> spans;
    for (const Part& part : old_->parts)
        if (part.lines.first == number)
            spans.insert(spans.end(), part.spans.begin(), part.spans.end());
    if (!spans.empty()) {
        const auto [first, last] = std::ranges::minmax(spans, {}, &TextSpan::start);
        cells = {first.start, last.end() - first.start};
    }
    const TextSpan bytes = isSolo ? TextSpan{0, line.size()} : plain.sourceOf(cells);
    lines_->replace(number,
                    line.replace(bytes.start, bytes.size, write(puzzle, Layout::Line).chopped(1)));
    for (LineNumber below = number + 1; below <= old_->lines.last; ++below)
        removeAllButComment(below);
    return lossesOf(puzzle, Layout::Line);
}

std::optional<Losses> RecordEditor::remove() {
    if (isInProgram())
        return std::nullopt;
    // Remove the title only if no other text lies between it and the record. Otherwise the title's
    // line may be a part of the previous record.
    LineNumber above = old_->lines.first - 1;
    while (old_->titleLine != 0 && above > old_->titleLine && kindAt(above) != LineKind::Text &&
           kindAt(above) != LineKind::Setting)
        --above;
    if (old_->titleLine != 0 && above == old_->titleLine)
        lines_->remove(above);
    if (!old_->parts.empty())
        return removeLines();
    for (LineNumber number = old_->lines.first; number <= old_->lines.last; ++number)
        lines_->remove(number);
    return Losses{};
}

/// Replaces the string of 729 characters that lists a Sukaku's allowed digits. This layout stores
/// nothing else. Returns false if the allowed digits have changed and the old text is not one such
/// string on one line.
bool RecordEditor::replaceSukaku(const Givens& puzzle) {
    const Givens before = old_->puzzle.position.givens();
    if (puzzle == before)
        return true;
    const QByteArray line = lines_->at(old_->lines.first);
    const TracedText plain = plainLineOf(line);
    const QStringView places = puzzleString(plain.text());
    if (places.size() != 9 * classic::cellCount)
        return false;
    const char blank = places.contains(u'0') ? '0' : '.';
    const QByteArray wanted = QByteArray::fromStdString(puzzle.toLine()).replace('.', blank);
    const TextSpan bytes = plain.sourceOf(TextSpan::of(places, plain.text()));
    lines_->replace(old_->lines.first, QByteArray(line).replace(bytes.start, bytes.size, wanted));
    return true;
}

/// Whether the record may be part of a program or of XML. An array counts as part of a program,
/// unless it is exactly as Lowbit would write it.
bool RecordEditor::isInProgram() const {
    if (old_->layout != Layout::Array)
        return old_->layout == Layout::Xml;
    if (old_->error || old_->parts.empty())
        return true;
    QByteArray rows;
    for (const LineNumber number : old_->parts.front().rows) {
        const QByteArray row = lines_->at(number);
        rows += row.first(commentStart(row)) + '\n';
    }
    return rows.simplified() != write(old_->puzzle, Layout::Array).simplified();
}

/// If the old pencil-mark grid is exactly as Lowbit would write it, writes the whole grid again, so
/// that its columns are wide enough for the new candidates. Otherwise returns false.
bool RecordEditor::replaceOwnPencilGrid(const Puzzle& puzzle) {
    const LineSpan framed{old_->lines.first - 1, old_->lines.last + 1};
    QByteArray text;
    for (LineNumber number = framed.first; number <= framed.last; ++number)
        text += lines_->at(number) + '\n';
    if (text != write(old_->puzzle, Layout::Marks))
        return false;
    LineNumber number = framed.first;
    for (const QByteArray& line : write(puzzle, Layout::Marks).chopped(1).split('\n'))
        lines_->replace(number++, line);
    return true;
}

bool RecordEditor::replaceGrid(const Puzzle& puzzle, Layout layout) {
    if (layout == Layout::Marks && replaceOwnPencilGrid(puzzle))
        return true;
    // The layouts that this function writes have no separate grid for progress. So remove any such
    // grids of the old record, because they would be out of date.
    for (const Part& part : old_->parts)
        if (part.kind == Part::Kind::State || part.kind == Part::Kind::Marks)
            removeGrid(part);
    removeMoves();
    replaceSeconds(puzzle.played);
    return replaceCells(*lines_, old_->parts.front(),
                        layout == Layout::Marks ? pencilCells(puzzle.position)
                                                : digitSetsOf(puzzle.position.clues));
}

/// Updates the sections of an .sdk record, such as `[Puzzle]` and `[State]`. A section that is no
/// longer needed is emptied but not removed, so that any comments in it are kept.
bool RecordEditor::replaceSections(const Puzzle& puzzle) {
    const Position& position = puzzle.position;
    const bool timed = puzzle.played.count() > 0;
    const bool needsSections = puzzle.isInProgress() || old_->parts.size() > 1;
    if (puzzle.title != old_->puzzle.title)
        replaceTitle(puzzle.title);
    for (const Part& part : old_->parts) {
        if (!part.isGrid())
            continue;
        if (part.header == 0 && needsSections)
            lines_->insertAbove(topOf(part), sectionHeader(part.kind));
        if (!replaceCells(*lines_, part, cellsFor(part.kind, position)))
            return false;
    }

    LineNumber end = endOfSection(old_->parts.front());
    for (const auto& [kind, needed] : {std::pair{Part::Kind::State, position.hasEntries()},
                                       std::pair{Part::Kind::Marks, position.hasMarks()}}) {
        if (const Part* part = lastPart(kind))
            end = std::max(end, endOfSection(*part));
        else if (needed && position.board().isClassic())
            lines_->insertBelow(end, section(kind, cellsFor(kind, position)));
    }
    if (timed && !lastPart(Part::Kind::Seconds)) {
        const Part* header = lastPart(Part::Kind::TimeHeader);
        lines_->insertBelow(header ? header->lines.last : end,
                            (header ? QByteArray() : sectionHeader(Part::Kind::TimeHeader)) +
                                secondsField(puzzle.played) + '\n');
    }
    replaceSeconds(puzzle.played);
    const Part* seconds = lastPart(Part::Kind::Seconds);
    replaceNotes(puzzle, seconds != nullptr ? endOfSection(*seconds) : end);
    removeMoves();
    return true;
}

/// Writes the sections for notes and bookmarks (see note_sections.h). They replace the old sections
/// of that kind. If there were none, they go below the line with the number `end`.
void RecordEditor::replaceNotes(const Puzzle& puzzle, LineNumber end) {
    const QByteArray sections = noteSections(puzzle);
    if (sections == noteSections(old_->puzzle))
        return;
    if (const auto first = std::ranges::find(old_->parts, Part::Kind::Note, &Part::kind);
        first != old_->parts.end())
        lines_->insertAbove(first->lines.first, sections);
    else
        lines_->insertBelow(end, sections);
    for (const Part& part : old_->parts)
        if (part.kind == Part::Kind::Note)
            removeAllButComment(part.lines.first);
}

/// Writes the title as a line such as `#D Evening puzzle`. If the old title was a comment or
/// ordinary text, that line is kept. It does no harm, because the reader prefers the `#D` line.
void RecordEditor::replaceTitle(const QString& title) {
    const Part& clues = old_->parts.front();
    const QByteArray line = lines_->at(old_->titleLine).trimmed();
    if (line.startsWith("#D") && QString::fromUtf8(line.sliced(2)).trimmed() == old_->puzzle.title)
        lines_->replace(old_->titleLine, titleField(title));
    else
        lines_->insertAbove(clues.header != 0 ? clues.header : topOf(clues),
                            titleField(title) + '\n');
}

void RecordEditor::replaceSeconds(std::chrono::seconds played) {
    const Part* part = lastPart(Part::Kind::Seconds);
    if (part == nullptr || played == old_->puzzle.played)
        return;
    const QByteArray line = lines_->at(part->lines.first).trimmed();
    const auto* comment = std::find_if(line.begin() + line.indexOf('=') + 1, line.end(),
                                       [](char c) { return c < '0' || c > '9'; });
    lines_->replace(part->lines.first, secondsField(played).append(comment));
}

void RecordEditor::removeMoves() {
    for (const Part& part : old_->parts)
        if (part.kind == Part::Kind::Move)
            lines_->remove(part.lines.first);
}

/// Removes a grid with its labels and its frame, but keeps its comments.
void RecordEditor::removeGrid(const Part& grid) {
    const LineNumber last = bottomOf(grid);
    for (LineNumber number = topOf(grid); number <= last; ++number)
        removeAllButComment(number);
}

Losses RecordEditor::removeLines() {
    Losses losses;
    auto part = old_->parts.begin();
    for (LineNumber number = old_->lines.first; number <= old_->lines.last; ++number) {
        while (part != old_->parts.end() && part->lines.last < number)
            ++part;
        const bool inPart =
            part != old_->parts.end() && (number >= part->lines.first || number == part->header);
        const LineKind kind = kindAt(number);
        if (inPart || kind == LineKind::Comment) {
            removeAllButComment(number);
        } else {
            losses.extraText |= isInformative(kind);
            lines_->remove(number);
        }
    }
    return losses;
}

void RecordEditor::removeAllButComment(LineNumber number) {
    if (kindAt(number) == LineKind::Comment)
        return;
    const QByteArray line = lines_->at(number);
    const QByteArray comment = line.sliced(commentStart(line));
    if (kindOfLine(comment) == LineKind::Comment)
        lines_->replace(number, comment);
    else
        lines_->remove(number);
}

const Part* RecordEditor::lastPart(Part::Kind kind) const {
    const auto found = std::find_if(old_->parts.rbegin(), old_->parts.rend(),
                                    [&](const Part& part) { return part.kind == kind; });
    return found == old_->parts.rend() ? nullptr : &*found;
}

/// Returns the grid's first line. That is its top border, unless the border is also the bottom
/// border of the grid above.
LineNumber RecordEditor::topOf(const Part& grid) const {
    const LineNumber above = grid.lines.first - 1;
    const bool shared = std::ranges::any_of(
        old_->parts, [&](const Part& part) { return part.lines.last == above - 1; });
    return kindAt(above) == LineKind::Border && !shared ? above : grid.lines.first;
}

LineNumber RecordEditor::bottomOf(const Part& grid) const {
    return grid.lines.last + (kindAt(grid.lines.last + 1) == LineKind::Border ? 1 : 0);
}

/// Returns the last line of the .sdk section that holds this part. Any `key=value` lines directly
/// below the part belong to the section.
LineNumber RecordEditor::endOfSection(const Part& grid) const {
    LineNumber end = bottomOf(grid);
    while (kindAt(end + 1) == LineKind::Setting)
        ++end;
    return end;
}

} // namespace lowbit
