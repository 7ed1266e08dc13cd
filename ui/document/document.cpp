#include "ui/document/document.h"

#include "ui/jobs/job.h"

#include <memory>

namespace lowbit {
namespace {

qsizetype sizeInBytes(const Changes& changes) {
    return changes.puzzles.size() * qsizetype{sizeof(Puzzle)} +
           changes.removed.capacity() * qsizetype{sizeof(RecordIndex)};
}

} // namespace

/// A change that can be undone. The document holds the current value, and the command holds the
/// other value: the old one before an undo, and the new one after it. So both undo and redo just
/// swap the two values.
class Document::Command : public QUndoCommand {
public:
    using Swap = std::function<void(State&)>;

    /// `after` is the record on the board after the change. `bytes` estimates the memory that
    /// `swap` keeps.
    Command(Document& document, const QString& what, RecordIndex after, qsizetype bytes, Swap swap)
        : QUndoCommand(what), document_(&document), before_(document.contents().current),
          after_(after), bytes_(bytes), swap_(std::move(swap)) {}

    qsizetype bytes() const { return bytes_; }
    void undo() override { swapAndSelect(before_); }
    void redo() override { swapAndSelect(after_); }

private:
    void swapAndSelect(RecordIndex current) {
        State state = document_->state_;
        swap_(state);
        state.contents.current = current;
        document_->adopt(std::move(state));
    }

    Document* document_;
    RecordIndex before_;
    RecordIndex after_;
    qsizetype bytes_;
    Swap swap_;
};

Document::Document(QObject* parent) : QObject(parent) {
    undoStack_.setUndoLimit(mostUndoSteps);
}

void Document::edit(const Puzzle& puzzle, const QString& what) {
    if (puzzle == puzzle_)
        return;
    const RecordIndex index = contents().current;
    const bool asInSource = index < firstAdded && puzzle == source().records.at(index).puzzle;
    change({{index, asInSource ? std::nullopt : std::optional(puzzle)}}, {}, index, what);
}

void Document::edit(const Position& position, const QString& what) {
    if (position == puzzle_.position)
        return;
    Puzzle edited = puzzle_;
    edited.position = position;
    // Changing the clues starts a new game, so the time played is reset to zero. The time is kept
    // if the puzzle still has the player's progress.
    edited.played = {};
    if (position.clues == clues() || edited.isInProgress())
        edited.played = timePlayed_;
    edit(edited, what);
}

void Document::play(Puzzle game, const QString& what) {
    // A move that changes nothing but the time is not recorded.
    game.played = puzzle_.played;
    if (game == puzzle_)
        return;
    game.played = timePlayed_;
    edit(game, what);
}

void Document::addAll(const std::vector<Puzzle>& puzzles) {
    Q_ASSERT(!puzzles.empty());
    const RecordIndex first = contents().nextAdded();
    Puzzles added;
    for (RecordIndex index = first; const Puzzle& puzzle : puzzles)
        added[index++] = puzzle;
    change(std::move(added), {}, first, puzzles.size() == 1 ? tr("Add Puzzle") : tr("Add Puzzles"));
}

void Document::remove(const std::vector<RecordIndex>& indexes) {
    Puzzles puzzles;
    std::vector<RecordIndex> removed;
    for (const RecordIndex index : indexes) {
        if (contents().changes.puzzles.contains(index))
            puzzles[index] = std::nullopt;
        if (index < firstAdded && contents().holds(index))
            removed.push_back(index);
    }
    if (puzzles.empty() && removed.empty())
        return;
    Contents next = contents();
    next.remove(indexes);
    if (next.current >= firstAdded)
        // remove() may have added an empty puzzle, which the command must add too.
        puzzles[next.current] = next.changes.puzzles.value(next.current);
    change(std::move(puzzles), std::move(removed), next.current, tr("Remove Puzzles"));
}

void Document::change(Puzzles puzzles, std::vector<RecordIndex> removed, RecordIndex after,
                      const QString& what) {
    const qsizetype bytes = std::ssize(puzzles) * qsizetype{sizeof(Puzzle)} +
                            std::ssize(removed) * qsizetype{sizeof(RecordIndex)};
    auto swap = [puzzles = std::move(puzzles), removed = std::move(removed)](State& state) mutable {
        Changes& changes = state.contents.changes;
        for (auto& [index, other] : puzzles) {
            const auto now = changes.puzzles.contains(index)
                                 ? std::optional(changes.puzzles.take(index))
                                 : std::nullopt;
            if (other)
                changes.puzzles.insert(index, *other);
            other = now;
        }
        for (const RecordIndex index : removed)
            if (!changes.removed.remove(index))
                changes.removed.insert(index);
    };
    push(std::make_unique<Command>(*this, what, after, bytes, std::move(swap)));
}

void Document::replace(const Contents& contents, const QString& what) {
    Q_ASSERT(contents.holds(contents.current) && contents.isReadable(contents.current));
    emit aboutToBeReplaced();
    Contents replaced = state_.contents;
    const qsizetype bytes = source().bytes.size() + source().records.sizeInBytes() +
                            sizeInBytes(state_.contents.changes);
    push(std::make_unique<Command>(*this, what, contents.current, bytes,
                                   [other = State{contents, Id{++textsOpened_}}](
                                       State& state) mutable { std::swap(state, other); }));
    if (bytes > mostUndoBytes) {
        undoStack_.clear();
        // A file that is still loading can use the freed memory. extendSource() releases the rest.
        destroyInBackground(std::move(replaced), source().complete);
    }
}

void Document::push(std::unique_ptr<Command> command) {
    qsizetype bytes = command->bytes();
    for (int index = 0; index < undoStack_.index(); ++index)
        bytes += static_cast<const Command*>(undoStack_.command(index))->bytes();
    if (bytes > mostUndoBytes)
        // We must clear the whole undo stack, because QUndoStack cannot remove only its oldest
        // commands.
        undoStack_.clear();
    undoStack_.push(command.release());
}

void Document::select(RecordIndex index) {
    if (index == contents().current || !contents().isReadable(index))
        return;
    State next = state_;
    next.contents.current = index;
    adopt(std::move(next));
}

void Document::extendSource(const OpenedText& source) {
    Q_ASSERT(source.records.size() >= state_.contents.source.records.size());
    const RecordIndex first = std::exchange(state_.contents.source, source).records.size();
    if (source.complete && source.bytes.size() > mostUndoBytes)
        jobPool().start(releaseFreedMemory);
    emit recordsAppended(first);
}

void Document::markSaved(Id id, const Storage& storage) {
    if (id != state_.id) {
        lateSaves_[id] = storage;
        return;
    }
    state_.contents.storage = storage;
    emit statusChanged();
}

void Document::setTimePlayed(std::chrono::seconds time) {
    if (std::exchange(timePlayed_, time) != time)
        emit timePlayedChanged();
}

Contents Document::contentsWithTime() const {
    Contents timed = contents();
    if (puzzle_.isInProgress() && timePlayed_ > puzzle_.played)
        timed.changes.puzzles.insert(timed.current, puzzle_)->played = timePlayed_;
    return timed;
}

void Document::recordTime() {
    adopt({contentsWithTime(), id()});
}

void Document::adopt(State state) {
    if (const auto saved = lateSaves_.extract(state.id))
        state.contents.storage = saved.mapped();
    const State before = std::exchange(state_, std::move(state));
    const Puzzle puzzleBefore =
        std::exchange(puzzle_, contents().record(contents().current).puzzle);
    const bool newSource = before.id != id();
    if (newSource)
        emit sourceChanged();
    else if (before.contents.changes != contents().changes)
        emit changesChanged(before.contents.changes);
    if (puzzleBefore.position.givens() != givens())
        emit cluesChanged();
    if (puzzleBefore != puzzle_)
        emit puzzleChanged(puzzleBefore);
    if (newSource || before.contents.current != contents().current)
        emit currentChanged();
    emit statusChanged();
}

} // namespace lowbit
