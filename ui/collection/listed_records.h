#pragma once

#include "ui/collection/collection_facts.h"

namespace lowbit {

/// Decides which of a collection's records are listed, and in what order. It works on a plain
/// vector of record indexes, because QSortFilterProxyModel takes seconds for a million rows.
///
/// An object holds copies of everything that it needs, so it may be passed to another thread.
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
        /// If true, the puzzles with exactly one solution are left out.
        bool flawedOnly = false;
        std::optional<Technique> technique{}; ///< The hardest technique that the puzzle needs.
        int fewestClues = 0;
        int mostClues = Board::mostCells;

        bool operator==(const Filter&) const = default;
    };

    struct Order {
        Key key = Key::Number;
        Qt::SortOrder direction = Qt::AscendingOrder;

        bool operator==(const Order&) const = default;
    };

    ListedRecords(Contents contents, CollectionFacts facts, Filter filter, Order order);

    /// Returns the records that pass the filter, in the chosen order. If the call is cancelled, the
    /// result must not be used.
    std::vector<RecordIndex> records(const Cancelled& cancelled = neverCancelled) const;
    bool passes(RecordIndex index) const;

private:
    bool passesByFacts(RecordIndex index) const;
    void sort(std::vector<RecordIndex>& rows) const;
    /// Returns the number to sort a record by. A record without such a number comes last, in both
    /// ascending and descending order.
    std::optional<int> sortKeyOf(RecordIndex index) const;

    Contents contents_;
    CollectionFacts facts_;
    Filter filter_;
    Order order_;
    RecordIndex wantedNumber_; ///< The filter's text as a number, or 0 if the text is not a number.
};

} // namespace lowbit
