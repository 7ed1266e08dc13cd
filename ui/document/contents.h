#pragma once

#include "core/formats/changes.h"
#include "ui/document/opened_text.h"
#include "ui/document/save_method.h"

namespace lowbit {

/// Describes the file that a document is saved in.
struct Storage {
    QString name{}; ///< The name that the window shows. It is empty for an untitled document.
    QString path{}; ///< The path is empty until the document has a file.
    SaveMethod method = SaveMethod::splice(); ///< How Save writes the file.
    /// The value of Contents::changes at the last save. The document is modified if its changes
    /// differ from this value. This is empty if even the original text is not in any file, as with
    /// a pasted text.
    std::optional<Changes> savedChanges = Changes{};
    /// A hash of the file's bytes at the time when Lowbit last opened or saved the file.
    Fingerprint fingerprint{};
    /// The text that was opened may have comments and other text around its puzzles. This is the
    /// path of the file that still holds that other text, or is empty if no file does. It differs
    /// from `path` after Save As in another layout.
    QString otherTextPath{};
};

/// Everything that a document holds at one moment: the source (the text that was opened), the
/// changes to the source, and which puzzle is on the board.
///
/// Copying a Contents object is cheap, however large the file is. The copy does not change when the
/// original changes, and may be passed to another thread.
///
/// An index below `firstAdded` names a record of the source. Any other index names a puzzle that
/// the user has added.
struct Contents {
    OpenedText source{};
    Storage storage{};
    Changes changes{};
    /// The record whose puzzle is on the board.
    RecordIndex current = 0;

    /// Returns contents with one puzzle and no file. They count as unmodified.
    static Contents of(const Puzzle& puzzle, const QString& name = {});
    /// Like of(), but the contents count as unsaved, so the user is asked to save them before the
    /// window closes.
    static Contents unsaved(const Puzzle& puzzle, const QString& name = {});

    /// Returns the record with the user's changes applied. The functions below, such as clues(),
    /// are faster if you need only one fact about the record.
    Record record(RecordIndex index) const;
    /// Returns the number that the window's list of puzzles shows for a record. The first record
    /// has the number 1.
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
    /// Returns whether there are several records. It also returns true while the file is still
    /// loading.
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
