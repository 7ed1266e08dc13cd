#include "ui/collection/listed_records.h"

#include <QLocale>

#include <algorithm>
#include <deque>
#include <map>

namespace lowbit {
namespace {

/// Sorts the list's rows by title. `sign` is 1 for ascending order and -1 for descending order.
/// Rows with equal titles are put in the order of the file.
void sortByTitle(std::vector<RecordIndex>& rows, const Contents& contents, int sign) {
    // The sort compares QByteArrayViews, which do not own their text. This map keeps the titles of
    // edited and added puzzles alive during the sort.
    QMap<RecordIndex, QByteArray> changed;
    for (const RecordIndex index : contents.changes.puzzles.keys())
        changed[index] = contents.title(index);
    const auto titleOf = [&](RecordIndex index) {
        const auto found = changed.constFind(index);
        return found != changed.cend() ? QByteArrayView(*found)
                                       : contents.source.records.title(index);
    };
    // A deque allocates many small blocks, where a vector would allocate one huge block. This saves
    // memory: once a huge block has been freed, the allocator of Linux's C library (glibc) returns
    // much less freed memory to the system.
    std::deque<std::pair<QByteArrayView, RecordIndex>> titled;
    for (const RecordIndex index : rows)
        titled.emplace_back(titleOf(index), index);
    // A stable sort would need a second buffer, which is large for a million rows.
    std::ranges::sort(titled, [sign](const auto& a, const auto& b) {
        const int order = sign * a.first.compare(b.first, Qt::CaseInsensitive);
        return order != 0 ? order < 0 : a.second < b.second;
    });
    std::ranges::transform(titled, rows.begin(), [](const auto& pair) { return pair.second; });
}

} // namespace

ListedRecords::ListedRecords(Contents contents, CollectionFacts facts, Filter filter, Order order)
    : contents_(std::move(contents)), facts_(std::move(facts)), filter_(std::move(filter)),
      order_(order), wantedNumber_(QLocale().toUInt(filter_.text)) {}

std::vector<RecordIndex> ListedRecords::records(const Cancelled& cancelled) const {
    std::vector<RecordIndex> rows = contents_.indexes();
    if (filter_ != Filter())
        std::erase_if(rows, [this](RecordIndex index) { return !passes(index); });
    if (!cancelled())
        sort(rows);
    return rows;
}

void ListedRecords::sort(std::vector<RecordIndex>& rows) const {
    const int sign = order_.direction == Qt::AscendingOrder ? 1 : -1;
    if (order_.key == Key::Number) {
        if (sign < 0)
            std::ranges::reverse(rows);
    } else if (order_.key == Key::Name) {
        if (contents_.hasTitles())
            sortByTitle(rows, contents_, sign);
    } else {
        // These keys have few different values, so the rows need only be dealt into piles.
        std::map<int, std::deque<RecordIndex>> piles;
        for (const RecordIndex index : rows) {
            const std::optional<int> rank = sortKeyOf(index);
            piles[rank ? sign * *rank : std::numeric_limits<int>::max()].push_back(index);
        }
        for (auto next = rows.begin(); const auto& [rank, pile] : piles)
            next = std::ranges::copy(pile, next).out;
    }
}

bool ListedRecords::passesByFacts(RecordIndex index) const {
    if (!filter_.verdict && !filter_.level && !filter_.technique && !filter_.unratedOnly &&
        !filter_.flawedOnly)
        return true;
    const PuzzleFacts facts = facts_.of(contents_, index);
    return (!filter_.verdict || facts.verdict == filter_.verdict) &&
           (!filter_.level || facts.level() == filter_.level) &&
           (!filter_.technique || (facts.grade && facts.grade->technique == filter_.technique)) &&
           (!filter_.unratedOnly || !facts.grade) &&
           (!filter_.flawedOnly || !contents_.isReadable(index) ||
            facts.verdict.value_or(Verdict::Unique) != Verdict::Unique);
}

bool ListedRecords::passes(RecordIndex index) const {
    if (filter_.unreadableOnly && contents_.isReadable(index))
        return false;
    if (!passesByFacts(index))
        return false;
    if (filter_.fewestClues > 0 || std::cmp_less(filter_.mostClues, Board::mostCells)) {
        if (!contents_.isReadable(index) || contents_.clueCount(index) < filter_.fewestClues ||
            contents_.clueCount(index) > filter_.mostClues)
            return false;
    }
    return filter_.text.isEmpty() || contents_.numberOf(index) == wantedNumber_ ||
           QString::fromUtf8(contents_.title(index)).contains(filter_.text, Qt::CaseInsensitive);
}

std::optional<int> ListedRecords::sortKeyOf(RecordIndex index) const {
    if (!contents_.isReadable(index))
        return std::nullopt;
    if (order_.key == Key::Clues)
        return contents_.clueCount(index);
    const PuzzleFacts facts = facts_.of(contents_, index);
    if (order_.key == Key::Technique) {
        if (!facts.grade)
            return std::nullopt;
        // Sort by the technique's rating. Techniques with equal ratings are sorted by their index
        // in techniqueTable(), so that the puzzles of one technique stay together.
        const TechniqueRow& row = rowOf(facts.grade->technique);
        return 256 * row.lowestRating().tenths + static_cast<int>(&row - techniqueTable().data());
    }
    if (order_.key == Key::Rating) {
        constexpr Rating hardestOfAll{std::numeric_limits<std::uint8_t>::max()};
        if (!facts.grade && !facts.awaitsNesting())
            return std::nullopt;
        return (facts.grade ? facts.grade->rating : hardestOfAll).tenths;
    }
    return facts.verdict ? std::optional(static_cast<int>(*facts.verdict)) : std::nullopt;
}

} // namespace lowbit
