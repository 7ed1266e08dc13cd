#pragma once

#include "ui/document/contents.h"

#include <QUndoStack>

#include <map>

namespace lowbit {

inline constexpr int mostUndoSteps = 10'000;
/// The most memory that the undo stack may keep. Above this limit, the stack is cleared.
inline constexpr qsizetype mostUndoBytes = qsizetype{32} << 20;

/// Owns the puzzles that are being edited. Every change is a command on the document's undo stack.
class Document : public QObject {
    Q_OBJECT

public:
    /// Identifies one opened text, such as a file, a pasted text or a new puzzle. Each call of
    /// replace() gives the document a new id. Background work and dialogs keep the id, to check
    /// later that the same text is still open.
    enum class Id : std::uint64_t {};

    explicit Document(QObject* parent = nullptr);

    Id id() const { return state_.id; }
    /// The references that these functions return stay valid only until the next change. Copy a
    /// value if you need it for longer.
    const Contents& contents() const { return state_.contents; }
    const OpenedText& source() const { return contents().source; }
    /// Returns the puzzle on the board.
    const Puzzle& puzzle() const { return puzzle_; }
    const Position& position() const { return puzzle_.position; }
    const Grid& clues() const { return puzzle_.position.clues; }
    Givens givens() const { return puzzle_.position.givens(); }
    /// Returns whether the puzzle has no clue, and is no Sukaku either.
    bool givesNothing() const { return clues().isEmpty() && !position().isSukaku(); }
    QString name() const { return contents().name(); }
    bool isModified() const { return contents().isModified(); }
    QUndoStack& undoStack() { return undoStack_; }

    /// Changes the puzzle on the board. `what` names the change in the Undo menu. An edit that
    /// changes nothing is not recorded.
    void edit(const Puzzle& puzzle, const QString& what);
    void edit(const Position& position, const QString& what);
    /// Makes a player's move. This is an edit that also records the time played.
    void play(Puzzle game, const QString& what);
    void add(const Puzzle& puzzle) { addAll({puzzle}); }
    /// Adds at least one puzzle, as a single undo step. The first added puzzle goes on the board.
    void addAll(const std::vector<Puzzle>& puzzles);
    /// Removes the records. If no readable puzzle would be left, an empty puzzle is added.
    void remove(const std::vector<RecordIndex>& indexes);
    /// Replaces all the contents, as opening a file does. This can be undone unless the old
    /// contents are larger than mostUndoBytes.
    void replace(const Contents& contents, const QString& what);

    /// Puts another record on the board, unless it is unreadable. This is not an undo step.
    void select(RecordIndex index);
    /// Updates the source, which is the opened text with the records that have been read from it so
    /// far. `source` must have the same text, with more records read. The Loader calls this while a
    /// large file is loading.
    void extendSource(const OpenedText& source);
    /// Records that the text with this id has been saved, even if that text is no longer open.
    void markSaved(Id id, const Storage& storage);

    /// Sets the clock of the game on the board. This does not mark the document as modified. The
    /// time is stored in the puzzle with the player's next move.
    void setTimePlayed(std::chrono::seconds time);
    std::chrono::seconds timePlayed() const { return timePlayed_; }
    /// Returns a copy of the contents in which the current puzzle's time is set to timePlayed().
    /// The journal stores this copy.
    Contents contentsWithTime() const;
    /// Stores timePlayed() in the current puzzle. Call this before saving, so that the file gets
    /// the latest time.
    void recordTime();

signals:
    /// Emitted at the start of replace(), while the document still has the old contents.
    void aboutToBeReplaced();
    /// Emitted when another text has replaced the old text: after New or Open, or after undoing or
    /// redoing New or Open.
    void sourceChanged();
    /// Emitted when more records of the source have been loaded. `first` is the first new record.
    void recordsAppended(lowbit::RecordIndex first);
    /// Emitted when a puzzle has been edited, added or removed.
    void changesChanged(const lowbit::Changes& before);
    /// Emitted when another record is on the board.
    void currentChanged();
    /// Emitted when the clues on the board have changed, or the digits that a Sukaku excludes.
    void cluesChanged();
    void puzzleChanged(const lowbit::Puzzle& before);
    /// Emitted when name() or isModified() may have changed.
    void statusChanged();
    void timePlayedChanged();

private:
    /// The part of the document that undo commands change.
    struct State {
        Contents contents;
        Id id{};
    };
    class Command;

    /// New values for the map `Changes::puzzles`. The value std::nullopt means that the index is
    /// erased from that map.
    using Puzzles = std::map<RecordIndex, std::optional<Puzzle>>;

    /// Pushes a command that sets `puzzles`, removes the source's records in `removed`, and then
    /// puts the record `after` on the board.
    void change(Puzzles puzzles, std::vector<RecordIndex> removed, RecordIndex after,
                const QString& what);
    void push(std::unique_ptr<Command> command);
    /// Makes `state` the document's state, and emits a signal for each difference.
    void adopt(State state);

    State state_{Contents::of({})};
    std::uint64_t textsOpened_ = 0;
    /// A save runs in the background, so the user may open another text before it finishes. This
    /// map keeps the result of such a save. If undo or redo brings the saved text back, the text
    /// gets this Storage.
    std::map<Id, Storage> lateSaves_;
    Puzzle puzzle_;
    std::chrono::seconds timePlayed_{};
    QUndoStack undoStack_;
};

} // namespace lowbit
