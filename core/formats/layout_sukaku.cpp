// Reads a Sukaku. Each cell is written as nine characters, called "places". Place n holds the digit
// n if n is a candidate, and otherwise a blank. For example, "1..4....9" is a cell with the
// candidates 1, 4 and 9. Spaces and line ends may stand anywhere among the 729 places.

#include "core/formats/layouts.h"

#include <algorithm>
#include <span>

namespace lowbit {
namespace {

constexpr qsizetype sukakuPlaces = 729;

/// Adds the line's places to the grid. `places` counts the places read so far. Returns false at the
/// first character that is neither a blank nor the right digit for its place, or that comes after
/// the last place.
bool addPlaces(QStringView text, RawGrid& raw, qsizetype& places) {
    for (const QChar character : text) {
        if (character == u' ' || character == u'|' || character == u',' || character == u'\t')
            continue;
        const bool isCandidate = character.unicode() == u'1' + places % 9;
        if (places == sukakuPlaces || (!isCandidate && !isBlank(character)))
            return false;
        if (isCandidate)
            raw.cells[Cell(static_cast<std::size_t>(places / 9))].insert(
                Digit(character.digitValue()));
        ++places;
    }
    return true;
}

} // namespace

Reading readSukaku(Lines& lines) {
    const QStringView start = lines.first().trimmed();
    if (std::ranges::none_of(start, isDigit1To9))
        return {};
    RawGrid raw;
    qsizetype places = 0;
    std::size_t count = 0;
    bool fits = true;
    for (const TextLine* line = nullptr;
         fits && places < sukakuPlaces && count < 2 * classic::cellCount &&
         (line = lines.peek(count));
         ++count)
        fits = (!line->hasLetterOrDigit() && line->trimmed().contains(u'+')) ||
               addPlaces(line->trimmed(), raw, places);
    constexpr qsizetype fewestSurePlaces = 163;
    if (places < fewestSurePlaces ||
        std::ranges::count_if(raw.cells.items, &DigitSet::empty) > 81 - places / 9 + places / 81)
        return {};
    const auto isAll = [](DigitSet digits) { return digits == classic::allDigits; };
    if (std::ranges::all_of(std::span(raw.cells.items).first(static_cast<std::size_t>(places / 9)),
                            isAll))
        return {}; // If every cell is "123456789", this is an ordinary grid of candidates.

    const LineNumber first = lines.first().number();
    Record record{
        {raw.sukaku()}, Layout::Sukaku, {first, first + static_cast<LineNumber>(count) - 1}};
    if (places == sukakuPlaces && !fits && count == 1)
        return {}; // A Sukaku with other fields beside it is left to readLine().
    if (places < sukakuPlaces || !fits)
        record.error = {ReadError::Cause::CandidateOutOfPlace, record.lines.last, places + 1};
    Reading reading = Reading::of(count, LineRole::Puzzle, record);
    for (const TextLine* rest = nullptr;
         record.error && start.size() < sukakuPlaces && reading.roles.size() < classic::cellCount &&
         (rest = lines.peek(reading.roles.size())) && rest->trimmed().size() == start.size();)
        reading.take(1, LineRole::Puzzle);
    reading.isCertain = true;
    return reading;
}

} // namespace lowbit
