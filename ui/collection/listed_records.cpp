#include "ui/collection/listed_records.h"

#include <QLocale>

#include <algorithm>

namespace lowbit {
namespace {

/// Sorts the rows stably. It computes each row's key only once.
template <typename KeyOf, typename Less>
void sortByKey(std::vector<RecordIndex>& rows, KeyOf keyOf, Less less) {
    std::vector<std::pair<std::invoke_result_t<KeyOf, RecordIndex>, RecordIndex>> keyed;
    keyed.reserve(rows.size());
    for (const RecordIndex index : rows)
        keyed.emplace_back(keyOf(index), index);
    std::ranges::stable_sort(keyed, less, [](const auto& pair) -> auto& { return pair.first; });
    std::ranges::transform(keyed, rows.begin(), [](const auto& pair) { return pair.second; });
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
        sortByKey(
            rows, [this](RecordIndex index) { return contents_.title(index); },
            [sign](const QByteArray& a, const QByteArray& b) {
                return sign * a.compare(b, Qt::CaseInsensitive) < 0;
            });
    } else {
        sortByKey(
            rows,
            [&](RecordIndex index) {
                const std::optional<int> rank = sortKeyOf(index);
                return rank ? sign * *rank : std::numeric_limits<int>::max();
            },
            std::less());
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
    if (filter_.fewestClues > 0 || std::cmp_less(filter_.mostClues, cellCount)) {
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
        // Sort by the technique's rating. The position in the table breaks ties, so that the
        // puzzles of one technique stay together.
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
