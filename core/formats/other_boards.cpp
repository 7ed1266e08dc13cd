#include "core/formats/other_boards.h"

#include "core/formats/code_scanner.h"
#include "core/formats/writer.h"

#include <algorithm>

namespace lowbit {
namespace {

/// A quick test for the most common line that is no other board: a row of nine digits and dots.
bool isPlainClassicRow(QStringView text) {
    int cells = 0;
    for (const QChar character : text) {
        const bool isCell = character == u'.' || (character >= u'0' && character <= u'9');
        if (!isCell && character != u' ' && character != u'|')
            return false;
        cells += isCell ? 1 : 0;
    }
    return cells == 9;
}

/// A quick test for the other common line: a classic puzzle as one string, perhaps with its
/// solution and a short text. Neither the line nor the next line may hold a region map.
bool isPlainClassicLine(Lines& lines) {
    constexpr qsizetype length = classic::cellCount;
    const QStringView text = lines.first().trimmed();
    const auto isCell = [](QChar one) { return one == u'.' || (one >= u'0' && one <= u'9'); };
    qsizetype others = text.size();
    for (const QChar* start = text.begin(); text.end() - start >= length;) {
        const QChar* end = std::find_if_not(start, text.end(), isCell);
        if (end - start == length && !mayStartWithRegions(QStringView(start, end)))
            others -= length;
        start = std::find_if(end, text.end(), isCell);
    }
    return others < text.size() && others < length - 20 && !lines.mayHaveRegionsBelow();
}

/// Returns the size that a line above a grid names, as in "6x6" or "6 6", or 0 if it names none.
///
/// Programming contests also put a lone number there: "4" or "6" for the size, or "2" for the size
/// of the boxes of a 4 by 4 grid. But among 9 by 9 puzzles, a lone number is more likely the number
/// of a puzzle. A lone "8" never counts, because a damaged 9 by 9 puzzle so easily looks like 8
/// by 8.
int sizeNamedIn(QStringView text, const BoardHints& hints) {
    static const QRegularExpression size(R"((?|\b([468]) ?(?:x|×|by) ?\1\b|^([468]) \1$|^([46])$))",
                                         QRegularExpression::CaseInsensitiveOption);
    if (text.isEmpty() || text.size() > 80 || (text.size() == 1 && hints.isAmongClassic))
        return 0;
    return text == u"2" ? 4 : size.match(text.toString()).captured(1).toInt();
}

bool isWanted(const SizedGrid& grid, const QString& only) {
    const bool isInRows =
        grid.layout != Layout::Line && grid.layout != Layout::Array && grid.layout != Layout::Csv;
    return only.isEmpty() || !grid.regions.empty() ||
           only == writableLayouts.at(static_cast<std::size_t>(grid.layout)).name ||
           (isInRows && (only == u"grid" || only == u"matrix" || only == u"sdk"));
}

/// Whether the reading is only blanks at the start of a text that goes on. Such lines are more
/// likely decoration, or the empty rows of a spreadsheet, than an empty puzzle.
bool isDecoration(const Reading& reading, Lines& lines, const BoardHints& hints) {
    const auto& grid = std::get<SizedGrid>(reading.results.front());
    const Grid& clues = grid.puzzle.position.clues;
    if (!clues.isEmpty() || clues.board().isClassic() || grid.parts.size() > 1 ||
        hints.lastSize != 0 || hints.expects(clues.board().size()))
        return false;
    const TextLine* next = lines.ifArrived(reading.roles.size());
    if (next != nullptr && !next->hasLetterOrDigit())
        next = lines.ifArrived(reading.roles.size() + 1);
    return next != nullptr || !lines.isAtStart();
}

} // namespace

Reading readOtherBoard(Lines& lines, BoardHints hints, const QString& only) {
    const QStringView text = lines.first().trimmed();
    if (isPlainClassicRow(text) || isPlainClassicLine(lines))
        return {};
    for (const auto read : {readBoardHeader, readSolo})
        if (Reading reading = read(lines); reading.applies())
            return reading;

    if (hints.size == 0 && !lines.previous().trimmed().contains(u".."))
        hints.size = sizeNamedIn(lines.previous().trimmed(), hints);
    // A line of 16 cells may be a row of 16 by 16, or a whole 4 by 4 puzzle.
    const bool expectsLine =
        (hints.lastSize == 4 || hints.size == 4) && lines.first().hasLetterOrDigit();
    const std::array readers{readSizedArray, expectsLine ? readSizedLine : readSizedRows,
                             expectsLine ? readSizedRows : readSizedLine};
    Reading faulty;
    for (const auto read : readers) {
        Reading reading = read(lines, hints);
        if (!reading.applies() || !isWanted(std::get<SizedGrid>(reading.results.front()), only) ||
            isDecoration(reading, lines, hints))
            continue;
        if (!reading.isFaulty())
            return reading;
        if (!faulty.applies())
            faulty = std::move(reading);
    }
    return faulty;
}

} // namespace lowbit
