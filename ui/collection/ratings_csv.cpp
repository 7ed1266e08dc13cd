#include "ui/collection/ratings_csv.h"

#include "core/diagnosis/diagnosis.h"
#include "core/formats/board_hints.h"
#include "core/formats/writer.h"

namespace lowbit {
namespace {

/// Returns the title as a quoted CSV field. A title that a spreadsheet would read as a formula,
/// such as "=1+1", gets an apostrophe in front.
QByteArray textField(const QByteArray& title) {
    QByteArray text = title.simplified();
    if (text.isEmpty())
        return {};
    if (QByteArrayView("=+-@").contains(text.front()))
        text.prepend('\'');
    return '"' + text.replace('"', "\"\"") + '"';
}

QByteArray levelField(Level level) {
    return QByteArrayView(levelKeywords.at(static_cast<std::size_t>(level))).toByteArray();
}

QByteArray csvRowOf(const Contents& contents, RatedRecord row, const Cancelled& cancelled) {
    const Givens puzzle = contents.givens(row.record);
    const Grid& clues = puzzle.clues;
    const Verdict verdict =
        row.knownGrade ? Verdict::Unique
                       : verdictOf(clues, answerOf(puzzle, {.limit = 2, .cancelled = cancelled}));
    const std::optional<Grade> grade =
        row.knownGrade || verdict != Verdict::Unique
            ? row.knownGrade
            : gradeOf(puzzle, {.cancelled = cancelled, .useNestedChains = false});
    // A jigsaw's line ends in its regions. Other rules have no place in a line, so they go before
    // the name.
    const Board& board = clues.board();
    QByteArray name = contents.title(row.record);
    if (lineLayoutFor(board) == Layout::Sdk)
        name = (keywordOf(board.rules()).toUtf8() + " Sudoku " + name).trimmed();
    QByteArrayList fields{board.rules() == Rules::Jigsaw
                              ? write({Position::startOf(puzzle)}, Layout::Line).trimmed()
                              : QByteArray::fromStdString(puzzle.toLine()),
                          QByteArray::number(contents.numberOf(row.record)), textField(name),
                          QByteArray::number(clues.filled().size()),
                          verdictKeywords.at(static_cast<std::size_t>(verdict))};
    if (grade)
        fields << grade->rating.toString().c_str() << levelField(grade->rating.level())
               << QByteArrayView(keywordOf(grade->technique)).toByteArray();
    else if (verdict == Verdict::Unique && clues.board().isClassic() && !clues.blanks().empty())
        fields << "" << levelField(Level::Extreme);
    fields.resize(8);
    return fields.join(',') + '\n';
}

} // namespace

bool writeRatingsCsv(QIODevice& file, const Contents& contents,
                     std::span<const RatedRecord> records, const Cancelled& cancelled) {
    const auto put = [&](const QByteArray& text) {
        return !cancelled() && file.write(text) == text.size();
    };
    return put("puzzle,number,name,clues,verdict,rating,level,technique\n") &&
           std::ranges::all_of(records, [&](RatedRecord row) {
               return !contents.isReadable(row.record) || put(csvRowOf(contents, row, cancelled));
           });
}

} // namespace lowbit
