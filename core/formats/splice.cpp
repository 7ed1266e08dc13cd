#include "core/formats/splice.h"

#include "core/formats/lines.h"
#include "core/formats/note_sections.h"
#include "core/formats/reader.h"
#include "core/formats/record_editor.h"

#include <QStringConverter>

#include <algorithm>

namespace lowbit {
namespace {

/// Whether the record that was read back from the new text equals the wanted puzzle. Only the
/// information that the record's layout can store is compared. That may not include the board's
/// rules, or which of several fitting alphabets is meant.
bool holdsChange(const Record& actual, const Puzzle& wanted) {
    const Position& got = actual.puzzle.position;
    if (actual.layout != Layout::Sdk && (got.isSukaku() || wanted.position.isSukaku()))
        return got.givens().toLine() == wanted.position.givens().toLine();
    if (actual.layout == Layout::Marks)
        return got.clues.extends(wanted.position.clues);
    if (actual.layout != Layout::Sdk)
        return got.clues.values() == wanted.position.clues.values() ||
               got.clues.toLine() == wanted.position.clues.toLine();
    return got == readAll(write(wanted, Layout::Sdk)).front().puzzle.position &&
           actual.puzzle.played == wanted.played &&
           noteSections(actual.puzzle) == noteSections(wanted);
}

/// Whether reading the new file contents, `bytes`, gives the records of the old contents, `source`,
/// with the changes applied. Sets `losesBoard` if a changed puzzle comes back on another board.
bool readsAsExpected(const QByteArray& bytes, const QByteArray& source, const Changes& changes,
                     bool& losesBoard, const Cancelled& cancelled) {
    losesBoard = false;
    Reader after(bytes, {.cancelled = cancelled});
    const auto comesNext = [&](RecordIndex index, const Record& expected) {
        const auto actual = after.next();
        if (!actual || actual->error.has_value() != expected.error.has_value())
            return false;
        losesBoard |= actual->puzzle.position.board() != expected.puzzle.position.board();
        return changes.puzzles.contains(index)
                   ? holdsChange(*actual, expected.puzzle)
                   : actual->puzzle.position == expected.puzzle.position;
    };
    return forEachRecord(source, changes, comesNext) && !after.next() && !cancelled();
}

/// Reads the records of a file again, this time with the positions of their cells (Detail::Parts).
/// Call at() with increasing indices. The file is read only as far as the requested record.
class DetailedRecords {
public:
    DetailedRecords(const QByteArray& source, const Collection& records, const Cancelled& cancelled)
        : records_(&records), reader_(source, {.detail = Detail::Parts, .cancelled = cancelled}) {}

    std::optional<Record> at(RecordIndex index) {
        std::optional<Record> record = records_->at(index);
        if (record->layout == Layout::Line && record->lines.first == record->lines.last &&
            record->puzzle.position.board().size() == 9 &&
            record->puzzle.position.board().rules() != Rules::Jigsaw)
            return record;
        for (; next_ <= index && record; ++next_)
            record = reader_.next();
        return record;
    }

private:
    const Collection* records_;
    Reader reader_;
    RecordIndex next_ = 0;
};

/// Returns the number of the first line that holds just the word `end`, which marks the end of the
/// input in programming contests. If there is no such line, returns the last line's number plus 1.
LineNumber endOfInput(LineEditor& lines) {
    LineNumber number = 1;
    while (lines.has(number) && !closesInput(QString::fromUtf8(lines.at(number))))
        ++number;
    return number;
}

/// Whether the text seems to be program code or JSON. If a puzzle were appended to such a file,
/// other programs could not read the file.
bool isProgram(const QByteArray& text, Layout firstLayout) {
    const QByteArray tail = text.right(100).trimmed();
    const bool endsInSection = firstLayout == Layout::Sdk && tail.endsWith(']');
    return firstLayout == Layout::Array || tail.endsWith('}') ||
           (tail.endsWith(']') && !endsInSection);
}

/// Returns the line `# another puzzle` if the puzzle needs it. See spliceOnce().
QByteArray announcementOf(const Puzzle& puzzle, bool announces) {
    return announces && !puzzle.position.board().isClassic() ? anotherPuzzle.toUtf8() + '\n'
                                                             : QByteArray();
}

/// Does the work of splice(). With `announces`, the line `# another puzzle` is written above each
/// changed puzzle that is not classic. The reader then does not doubt the puzzle's size.
std::optional<Spliced> spliceOnce(const QByteArray& source, const Collection& records,
                                  const Changes& changes, std::optional<Layout> gridLayout,
                                  bool announces, const Cancelled& cancelled) {
    QList<RecordIndex> touched = changes.puzzles.keys() + changes.removed.values();
    std::ranges::sort(touched);
    // No record is both edited and removed.
    Q_ASSERT(std::ranges::adjacent_find(touched) == touched.end());
    const auto layoutFor = [&](Layout old) {
        return old == Layout::Line ? old : gridLayout.value_or(old);
    };

    LineEditor lines(source);
    const Layout firstLayout = records.at(0).layout;
    const bool adds = touched.last() >= firstAdded;
    if (adds && isProgram(lines.source(), firstLayout))
        return std::nullopt;
    const LineNumber end = adds ? endOfInput(lines) : 0;

    DetailedRecords detailed(source, records, cancelled);
    Losses losses;
    for (const RecordIndex index : touched) {
        const auto changed = changes.puzzles.find(index);
        if (index >= firstAdded) {
            const Layout layout =
                layoutFor(firstLayout == Layout::Sukaku ? Layout::Line : firstLayout);
            losses |= lossesOf(*changed, layout);
            lines.insertAbove(end, separatorFor(layout).toByteArray() +
                                       announcementOf(*changed, announces) +
                                       write(*changed, layout));
            continue;
        }
        const std::optional<Record> old = detailed.at(index);
        if (!old || cancelled())
            return std::nullopt;
        if (changed != changes.puzzles.end())
            lines.insertAbove(old->lines.first, announcementOf(*changed, announces));
        RecordEditor editor(lines, *old);
        const std::optional<Losses> lost = changed == changes.puzzles.end()
                                               ? editor.remove()
                                               : editor.replace(*changed, layoutFor(old->layout));
        if (!lost)
            return std::nullopt;
        losses |= *lost;
    }
    Spliced result{lines.result(), losses};
    if (const auto encoding = QStringConverter::encodingForData(source);
        encoding.value_or(QStringConverter::Utf8) != QStringConverter::Utf8)
        result.bytes = QStringEncoder(*encoding, QStringConverter::Flag::WriteBom)(
            QString::fromUtf8(result.bytes));
    if (!readsAsExpected(result.bytes, source, changes, result.losses.board, cancelled))
        return std::nullopt;
    return result;
}

} // namespace

std::optional<Spliced> splice(const QByteArray& source, const Collection& records,
                              const Changes& changes, std::optional<Layout> gridLayout,
                              const Cancelled& cancelled) {
    if (changes.empty())
        return Spliced{source, {}};
    std::optional<Spliced> result =
        spliceOnce(source, records, changes, gridLayout, false, cancelled);
    const bool areClassic = std::ranges::all_of(
        changes.puzzles, [](const Puzzle& puzzle) { return puzzle.position.board().isClassic(); });
    return result || areClassic ? result
                                : spliceOnce(source, records, changes, gridLayout, true, cancelled);
}

} // namespace lowbit
