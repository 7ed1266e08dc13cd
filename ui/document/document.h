#pragma once

#include "ui/document/contents.h"

#include <QUndoStack>

#include <map>

namespace lowbit {

inline constexpr int mostUndoSteps = 10'000;
/// What the undo stack may hold on to. Past it, the older steps are forgotten.
inline constexpr qsizetype mostUndoBytes = qsizetype{32} << 20;

/// The one owner of what is being edited. Every change is a command on its undo stack.
class Document : public QObject {
    Q_OBJECT

public:
    /// Tells the texts apart that have been in the document. Work that outlasts a turn of the event
    /// loop keeps one, to see whether it still concerns the text that is open.
    enum class Id : std::uint64_t {};

    explicit Document(QObject* parent = nullptr);

    Id id() const { return state_.id; }
    /// These references last only until the next change. Copy what has to last longer.
    const Contents& contents() const { return state_.contents; }
    const Source& source() const { return contents().source; }
    /// The puzzle on the board.
    const Puzzle& puzzle() const { return puzzle_; }
    const Position& position() const { return puzzle_.position; }
    const Grid& clues() const { return puzzle_.position.clues; }
    Givens givens() const { return puzzle_.position.givens(); }
    QString name() const { return contents().name(); }
    bool isModified() const { return contents().isModified(); }
    QUndoStack& undoStack() { return undoStack_; }

    /// `what` names the change in the Undo menu. An edit that changes nothing is not recorded.
    void edit(const Puzzle& puzzle, const QString& what);
    void edit(const Position& position, const QString& what);
    /// A player's move, which also records the time played.
    void play(Puzzle game, const QString& what);
    void add(const Puzzle& puzzle) { addAll({puzzle}); }
    /// As one step to undo. The first comes onto the board.
    void addAll(const std::vector<Puzzle>& puzzles);
    /// Keeps at least one readable puzzle, by adding an empty one if need be.
    void remove(const std::vector<RecordIndex>& indexes);
    /// This can be undone unless what it replaces is larger than mostUndoBytes.
    void replace(const Contents& contents, const QString& what);

    /// Puts another readable record on the board. That is no change to undo.
    void select(RecordIndex index);
    /// Takes the same source with more of its records read.
    void extendSource(const Source& source);
    /// Notes that the text with this id has been saved, whether or not it is still open.
    void markSaved(Id id, const Storage& storage);

    /// The clock of the game on the board. Its running is no change, but each move records it.
    void setTimePlayed(std::chrono::seconds time);
    std::chrono::seconds timePlayed() const { return timePlayed_; }
    /// The contents with that time in them, for a journal.
    Contents contentsWithTime() const;
    /// Puts that time in the contents, for a save.
    void recordTime();

signals:
    /// replace() has been called, and the old text is still here.
    void aboutToBeReplaced();
    /// Another file, or none, took this one's place.
    void sourceChanged();
    void recordsAppended(lowbit::RecordIndex first);
    void changesChanged(const lowbit::Changes& before);
    /// Another record is on the board.
    void currentChanged();
    /// The clues, or the candidates that a Sukaku gives.
    void cluesChanged();
    void puzzleChanged(const lowbit::Puzzle& before);
    /// The name, or whether there is unsaved work, may be different.
    void statusChanged();
    void timePlayedChanged();

private:
    struct State {
        Contents contents;
        Id id{};
    };
    class Command;

    /// For each record, what `Changes::puzzles` is to hold.
    using Puzzles = std::map<RecordIndex, std::optional<Puzzle>>;

    void change(Puzzles puzzles, std::vector<RecordIndex> removed, RecordIndex after,
                const QString& what);
    void push(std::unique_ptr<Command> command);
    void adopt(State state);

    State state_{Contents::of({})};
    std::uint64_t textsOpened_ = 0;
    std::map<Id, Storage> lateSaves_; ///< Of texts that were on the undo stack by then.
    Puzzle puzzle_;
    std::chrono::seconds timePlayed_{};
    QUndoStack undoStack_;
};

} // namespace lowbit
