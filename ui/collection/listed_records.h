#pragma once

#include "ui/collection/collection_checker.h"

namespace lowbit {

/// Which of the document's records are listed, and in what order. It works on a bare list of record
/// numbers, because a proxy model takes seconds over a million rows.
class ListedRecords {
public:
    enum class Key : std::uint8_t { Number, Name, Clues, Verdict, Rating, Technique };

    struct Filter {
        QString text{}; ///< Part of a name, or a number.
        std::optional<Verdict> verdict{};
        std::optional<Level> level{};
        bool unreadableOnly = false;
        bool unratedOnly = false;
        std::optional<Technique> technique{}; ///< The hardest.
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

    std::vector<RecordIndex> records() const;
    bool passes(RecordIndex index) const;
    bool isInFileOrder() const { return key_ == Key::Number && order_ == Qt::AscendingOrder; }
    /// Whether every verdict or rating that the order and the filter need is known.
    bool hasNeededFacts() const;

private:
    bool passesByFacts(RecordIndex index) const;
    void arrange(std::vector<RecordIndex>& rows) const;
    /// None sorts last in either order.
    std::optional<int> rankOf(RecordIndex index) const;

    const Document* document_;
    const CollectionChecker* checker_;
    Filter filter_;
    Key key_ = Key::Number;
    Qt::SortOrder order_ = Qt::AscendingOrder;
};

} // namespace lowbit
