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

std::vector<RecordIndex> ListedRecords::records() const {
    std::vector<RecordIndex> rows = document_->contents().indexes();
    std::erase_if(rows, [this](RecordIndex index) { return !passes(index); });
    sort(rows);
    return rows;
}

void ListedRecords::sort(std::vector<RecordIndex>& rows) const {
    const int sign = order_ == Qt::AscendingOrder ? 1 : -1;
    if (key_ == Key::Number) {
        if (sign < 0)
            std::ranges::reverse(rows);
    } else if (key_ == Key::Name) {
        sortByKey(
            rows, [this](RecordIndex index) { return document_->contents().title(index); },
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

bool ListedRecords::hasNeededFacts() const {
    const bool needsGrades =
        key_ == Key::Rating || key_ == Key::Technique || filter_.technique || filter_.unratedOnly;
    if (!needsGrades && !filter_.level && key_ != Key::Verdict && !filter_.verdict)
        return true;
    return checker_->hasCheckedChanges() && (needsGrades     ? checker_->isFinished()
                                             : filter_.level ? checker_->hasAllLevels()
                                                             : checker_->hasAllVerdicts());
}

bool ListedRecords::passesByFacts(RecordIndex index) const {
    if (!filter_.verdict && !filter_.level && !filter_.technique && !filter_.unratedOnly)
        return true;
    const CollectionChecker::Facts facts = checker_->factsOf(index);
    return (!filter_.verdict || facts.verdict == filter_.verdict) &&
           (!filter_.level || facts.level() == filter_.level) &&
           (!filter_.technique || (facts.grade && facts.grade->technique == filter_.technique)) &&
           (!filter_.unratedOnly || !facts.grade);
}

bool ListedRecords::passes(RecordIndex index) const {
    if (filter_.unreadableOnly && document_->contents().isReadable(index))
        return false;
    if (!passesByFacts(index))
        return false;
    if (filter_.fewestClues > 0 || std::cmp_less(filter_.mostClues, cellCount)) {
        const Contents& contents = document_->contents();
        if (!contents.isReadable(index) || contents.clueCount(index) < filter_.fewestClues ||
            contents.clueCount(index) > filter_.mostClues)
            return false;
    }
    return filter_.text.isEmpty() ||
           document_->contents().numberOf(index) == QLocale().toUInt(filter_.text) ||
           QString::fromUtf8(document_->contents().title(index))
               .contains(filter_.text, Qt::CaseInsensitive);
}

std::optional<int> ListedRecords::sortKeyOf(RecordIndex index) const {
    const Contents& contents = document_->contents();
    if (!contents.isReadable(index))
        return std::nullopt;
    if (key_ == Key::Clues)
        return contents.clueCount(index);
    const CollectionChecker::Facts facts = checker_->factsOf(index);
    if (key_ == Key::Technique) {
        if (!facts.grade)
            return std::nullopt;
        // Sort by the technique's rating. The position in the table breaks ties, so that the
        // puzzles of one technique stay together.
        const TechniqueRow& row = rowOf(facts.grade->technique);
        return 256 * row.lowestRating().tenths + static_cast<int>(&row - techniqueTable().data());
    }
    if (key_ == Key::Rating) {
        constexpr Rating hardestOfAll{std::numeric_limits<std::uint8_t>::max()};
        if (!facts.grade && !facts.awaitsNesting())
            return std::nullopt;
        return (facts.grade ? facts.grade->rating : hardestOfAll).tenths;
    }
    return facts.verdict ? std::optional(static_cast<int>(*facts.verdict)) : std::nullopt;
}

} // namespace lowbit
