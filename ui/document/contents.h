#pragma once

#include "core/formats/changes.h"
#include "ui/document/save_method.h"
#include "ui/document/source.h"

namespace lowbit {

/// Describes the file that a document is saved in.
struct Storage {
    QString name{}; ///< The name that the window shows. It is empty for an untitled document.
    QString path{}; ///< The path is empty until the document has a file.
    SaveMethod method = SaveMethod::splice(); ///< How Save writes the file.
    /// The changes that have been saved. The document is modified when its changes differ from
    /// savedChanges. There is no value if even the source is unsaved, as with a pasted text.
    std::optional<Changes> savedChanges = Changes{};
    /// The fingerprint of the file when Lowbit last opened or saved it.
    Fingerprint fingerprint{};
    /// The path of the file that holds the source's comments and other text around the puzzles. The
    /// path is empty if no file holds that text. It differs from `path` after Save As in another
    /// layout.
    QString otherTextPath{};
};

/// Everything that a document holds at one moment: the source (the text that was opened), the
/// changes to the source, and which puzzle is on the board.
///
/// Contents are a value. A copy is cheap however large the file is, does not change when the
/// original changes, and may be passed to another thread.
///
/// An index below `firstAdded` names a record of the source. Any other index names a puzzle that
/// the user has added.
struct Contents {
    Source source{};
    Storage storage{};
    Changes changes{};
    /// The record whose puzzle is on the board.
    RecordIndex current = 0;

    /// Returns contents with one puzzle and no file. They count as unmodified.
    static Contents of(const Puzzle& puzzle, const QString& name = {});
    /// Like of(), but the contents count as unsaved, so closing the window asks first.
    static Contents unsaved(const Puzzle& puzzle, const QString& name = {});

    /// Returns the record with the user's changes applied. The functions below, such as clues(),
    /// are faster if you need only one fact about the record.
    Record record(RecordIndex index) const;
    /// Returns the number that the list shows for a record. The first record has the number 1.
    RecordIndex numberOf(RecordIndex index) const {
        return 1 + (index < firstAdded ? index : index - firstAdded + source.records.size());
    }
    Grid clues(RecordIndex index) const;
    Givens givens(RecordIndex index) const;
    bool isSukaku(RecordIndex index) const;
    int clueCount(RecordIndex index) const;
    /// Returns the title in UTF-8. The bytes are not copied, so they stay valid only until these
    /// contents change.
    QByteArray title(RecordIndex index) const;
    bool hasTitles() const;

    /// Returns whether the record has been loaded or added, and has not been removed.
    bool holds(RecordIndex index) const;
    bool isReadable(RecordIndex index) const;
    /// Returns the index of every record that the contents hold, in the order of the file.
    std::vector<RecordIndex> indexes() const;
    std::size_t size() const;
    /// Returns whether there are several records. A file that is still loading counts too.
    bool isCollection() const { return size() > 1 || !source.complete; }
    bool isModified() const { return storage.savedChanges != changes; }
    /// Returns the name that the window shows, which is "Untitled" if the storage has no name.
    QString name() const;

    /// Returns the index that the next added puzzle gets.
    RecordIndex nextAdded() const { return changes.nextAdded(); }
    void remove(const std::vector<RecordIndex>& removed);
    /// Moves `current` forward to the nearest readable record, unless it is readable already. If no
    /// readable record follows, it goes to the last readable record. Adds an empty puzzle if no
    /// record is readable.
    void selectNearestReadable();
};

} // namespace lowbit
