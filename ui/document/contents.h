#pragma once

#include "core/formats/changes.h"
#include "ui/document/source.h"

namespace lowbit {

/// Where a document is kept, and what is there.
struct Storage {
    QString name{};
    QString path{}; ///< Empty until there is a file.
    /// Set if saving writes every puzzle afresh, and does not mend the source's bytes.
    std::optional<Layout> layout{};
    /// The changes that the file holds; none for a text that would be lost with the window.
    std::optional<Changes> saved = Changes{};
    std::size_t fingerprint = 0; ///< The hash of the file as we last saw it.
    QString origin{}; ///< The file that holds the source's comments and other unread text, if any.
};

/// All that a document holds at one moment: a source, the changes to it, and the puzzle on the
/// board.
///
/// It is a value. A copy is cheap however large the file is, never changes with the original, and
/// may go to another thread.
struct Contents {
    Source source{};
    Storage storage{};
    Changes changes{};
    RecordIndex current = 0;

    /// One puzzle that belongs to no file.
    static Contents of(const Puzzle& puzzle, const QString& name = {});
    /// The same for a puzzle that would be lost with the window, and so counts as unsaved.
    static Contents unsaved(const Puzzle& puzzle, const QString& name = {});

    Record record(RecordIndex index) const;
    /// Its place in the file, from 1.
    RecordIndex numberOf(RecordIndex index) const {
        return 1 + (index < firstAdded ? index : index - firstAdded + source.records.size());
    }
    Grid clues(RecordIndex index) const;
    Givens givens(RecordIndex index) const;
    bool isSukaku(RecordIndex index) const;
    int clueCount(RecordIndex index) const;
    /// In UTF-8, and not copied: it lasts only until these contents change.
    QByteArray title(RecordIndex index) const;
    bool hasTitles() const;

    /// Whether there is such a record, loaded or added, and not removed.
    bool holds(RecordIndex index) const;
    bool isReadable(RecordIndex index) const;
    /// Every record that it holds, in the file's order.
    std::vector<RecordIndex> indexes() const;
    std::size_t size() const;
    bool isCollection() const { return size() > 1 || !source.complete; }
    bool isModified() const { return storage.saved != changes; }
    /// The name that the person sees.
    QString name() const;

    RecordIndex nextAdded() const { return changes.nextAdded(); }
    void remove(const std::vector<RecordIndex>& removed);
    /// Makes `current` a readable record that it holds, by adding an empty one if there is none.
    void selectNearestReadable();
};

} // namespace lowbit
