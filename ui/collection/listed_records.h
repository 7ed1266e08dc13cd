#pragma once

#include "ui/collection/collection_checker.h"

namespace lowbit {

/// Decides which of the document's records are listed, and in what order. It works on a plain
/// vector of record indexes, because QSortFilterProxyModel takes seconds for a million rows.
class ListedRecords {
public:
    /// What the list can be sorted by.
    enum class Key : std::uint8_t { Number, Name, Clues, Verdict, Rating, Technique };

    /// A record is listed if it meets every condition that is set.
    struct Filter {
        QString text{}; ///< A part of the puzzle's title, or the puzzle's number.
        std::optional<Verdict> verdict{};
        std::optional<Level> level{};
        bool unreadableOnly = false;
        bool unratedOnly = false;
        std::optional<Technique> technique{}; ///< The hardest technique that the puzzle needs.
        int fewestClues = 0;
        int mostClues = cellCount;
    };

    ListedRecords(const Document& document, const CollectionChecker& checker)
        : document_(&document), checker_(&checker) {}

    void setFilter(const Filter& filter) { filter_ = filter; }
    void setOrder(Key key, Qt::SortOrder order) {
        key_ = key;
        order_ = order;
    }

    /// Returns the records that pass the filter, in the chosen order.
    std::vector<RecordIndex> records() const;
    bool passes(RecordIndex index) const;
    bool isInFileOrder() const { return key_ == Key::Number && order_ == Qt::AscendingOrder; }
    /// Returns whether the checker has every verdict and rating that the order and the filter need.
    bool hasNeededFacts() const;

private:
    bool passesByFacts(RecordIndex index) const;
    void sort(std::vector<RecordIndex>& rows) const;
    /// Returns the number to sort a record by. A record without such a number comes last, in both
    /// ascending and descending order.
    std::optional<int> sortKeyOf(RecordIndex index) const;

    const Document* document_;
    const CollectionChecker* checker_;
    Filter filter_;
    Key key_ = Key::Number;
    Qt::SortOrder order_ = Qt::AscendingOrder;
};

} // namespace lowbit
