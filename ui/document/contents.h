#pragma once

#include "core/formats/splice.h"

#include <memory>

namespace lowbit {

/// A text as it was opened, and where it is kept. Every undo state of one file shares this.
struct Source {
    QByteArray bytes{};
    Collection records{}; ///< As far as they are loaded.
    bool complete = false;
    RecordIndex unreadable = 0;

    QString name{};
    QString path{}; ///< Empty until there is a file.
    /// Set if saving writes every puzzle afresh, and does not mend `bytes`.
    std::optional<Layout> layout{};
    /// The changes that the file holds; none for a text that would be lost with the window.
    std::optional<Changes> saved = Changes{};
    std::size_t fingerprint = 0; ///< Of the file as we last saw it.

    bool isSingle() const { return complete && records.size() == 1; }
};

/// What a document holds at one moment: a source, the changes to it, and the puzzle on the board.
struct Contents {
    std::shared_ptr<Source> source;
    Changes changes{};
    RecordIndex current = 0;

    /// One puzzle that belongs to no file.
    static Contents of(const Puzzle& puzzle, const QString& name = {});

    Record record(RecordIndex index) const;
    /// Its place in the file, from 1.
    RecordIndex numberOf(RecordIndex index) const {
        return 1 + (index < firstAdded ? index : index - firstAdded + source->records.size());
    }
    int clueCount(RecordIndex index) const;
    /// In UTF-8, and not copied: it lasts only until more records are loaded.
    QByteArray title(RecordIndex index) const;
    bool hasTitles() const;
    /// The readable ones among these records, in this order.
    Collection extract(const std::vector<RecordIndex>& indexes) const;
    bool holds(RecordIndex index) const {
        return index < source->records.size() || changes.puzzles.contains(index);
    }
    bool isReadable(RecordIndex index) const;
    /// Every record that is loaded or added, and not removed, in the file's order.
    std::vector<RecordIndex> indexes() const;
    std::size_t size() const;
    bool isCollection() const { return size() > 1 || !source->complete; }
    bool isModified() const { return source->saved != changes; }
};

} // namespace lowbit
