#include "core/formats/extra_text.h"

#include "core/formats/lines.h"
#include "core/formats/one_line.h"
#include "core/formats/other_boards.h"
#include "core/formats/reader.h"
#include "core/formats/row.h"
#include "core/formats/source_lines.h"

#include <QRegularExpression>

#include <algorithm>
#include <map>

namespace lowbit {
namespace {

qsizetype lettersAndDigitsIn(QStringView text) {
    return std::ranges::count_if(text,
                                 [](QChar character) { return character.isLetterOrNumber(); });
}

/// Whether a line of a grid holds more than its cells: a comment, a word or extra digits.
/// `digitsInCells` is the number of digits that the cells account for.
bool rowHasMore(QStringView line, int digitsInCells) {
    static const QRegularExpression blanksAndFlags(
        R"((?<![\d-])-1(?=\s*[,\]})]|\s|$)|none|null|nil|nan|n/?a|&nbsp;|u(?=\d)|[x0])",
        QRegularExpression::CaseInsensitiveOption);
    return withoutComment(line).size() != line.size() ||
           lettersAndDigitsIn(line.toString().remove(blanksAndFlags)) > digitsInCells;
}

/// Whether a one-line record has any text besides its cells and its title.
bool oneLineHasMore(QStringView line, const Record& record) {
    if (bareLine(line) || soloIdWith(line.toUtf8(), Grid()))
        return false;
    const QString joined = withRowsJoined(line);
    const qsizetype inTitle = record.titleLine == 0 ? lettersAndDigitsIn(record.puzzle.title) : 0;
    return lettersAndDigitsIn(joined) > lettersAndDigitsIn(puzzleString(joined)) + inTitle;
}

/// Compares each line of a file with the records that were read from the file, to find text that
/// the records do not hold.
class LineCheck {
public:
    explicit LineCheck(const QByteArray& source) : lines_(source) {}

    /// Checks the lines up to the end of the record. Returns whether they have text that the record
    /// does not hold. Pass the records in the order in which they stand in the file.
    bool findsMoreThan(const Record& record) {
        // This map has an item for each line that the record accounts for (see Part in record.h).
        // For a row of a grid, the value is the number of digits in its cells. For any other line,
        // the value is empty.
        std::map<LineNumber, std::optional<int>> modelled;
        for (const Part& part : record.parts) {
            if (part.kind == Part::Kind::Regions || !part.board.isClassic()) {
                if (sizedGridHasMore(record, part, modelled))
                    return true;
                continue;
            }
            modelled.try_emplace(part.isGrid() ? part.header : part.lines.first);
            for (const Cell cell : part.isGrid() ? Board().cellSet() : CellSet()) {
                std::optional<int>& digits =
                    modelled[part.rows[static_cast<std::size_t>(cell.row())]];
                digits = digits.value_or(0) + part.cells[cell].size();
            }
        }
        for (; next_ <= record.lines.last; ++next_) {
            const auto found = modelled.find(next_);
            if (found == modelled.end() ? lineHasMore(record)
                                        : found->second && rowHasMore(text(), *found->second))
                return true;
        }
        return false;
    }

    /// Whether the lines after the last record hold any information.
    bool findsMoreAtTheEnd() {
        for (; lines_.has(next_); ++next_)
            if (isInformative(kindOfLine(lines_.at(next_))))
                return true;
        return false;
    }

private:
    QString text() { return plainSpelling(QString::fromUtf8(lines_.at(next_))); }

    /// Whether the rows of a SizedGrid have text besides the record's cells, regions and title.
    /// Adds the grid's lines to `modelled`, except for comments.
    bool sizedGridHasMore(const Record& record, const Part& grid,
                          std::map<LineNumber, std::optional<int>>& modelled) {
        modelled.try_emplace(grid.header);
        for (LineNumber number = grid.lines.first; number <= grid.lines.last; ++number) {
            if (kindOfLine(lines_.at(number)) != LineKind::Comment)
                modelled.try_emplace(number);
            if (std::ranges::count(grid.rows, number) == 0)
                continue;
            QString rest = plainLineOf(lines_.at(number)).text();
            for (const Part& part : record.parts)
                for (std::size_t index = 0; index < part.spans.size(); ++index)
                    if (const TextSpan span = part.spans[index];
                        part.rows[index / part.rows.size()] == number)
                        rest.replace(span.start, span.size, QString(span.size, u' '));
            if (lettersAndDigitsIn(rest) >
                (record.titleLine == 0 ? lettersAndDigitsIn(record.puzzle.title) : 0))
                return true;
        }
        return false;
    }

    bool lineHasMore(const Record& record) {
        // A title's line may have one letter more than the title, because in an .sdk file it starts
        // with "#D".
        if (next_ == record.titleLine)
            return lettersAndDigitsIn(QString::fromUtf8(lines_.at(next_))) >
                   lettersAndDigitsIn(record.puzzle.title) + 1;
        if (record.layout == Layout::Sukaku && record.lines.first < record.lines.last &&
            next_ >= record.lines.first)
            return false;
        if (record.parts.empty() && next_ == record.lines.first)
            return oneLineHasMore(text(), record);
        return isInformative(kindOfLine(lines_.at(next_))) && !announcesPuzzle(text());
    }

    SourceLines lines_;
    LineNumber next_ = 1;
};

} // namespace

bool hasExtraText(const QByteArray& source, const Cancelled& cancelled) {
    Reader reader(source, {.detail = Detail::Parts, .cancelled = cancelled});
    LineCheck check(source);
    while (const auto record = reader.next()) {
        if (record->error && record->error->cause == ReadError::Cause::NoPuzzle)
            break;
        if (record->error || record->layout == Layout::Xml || check.findsMoreThan(*record))
            return true;
    }
    return cancelled() || check.findsMoreAtTheEnd();
}

} // namespace lowbit
