#include "ui/document/document.h"

#include <QFileInfo>

#include <algorithm>

namespace lowbit {
namespace {

void addTo(Contents& contents, const Puzzle& puzzle) {
    auto& puzzles = contents.changes.puzzles;
    contents.current = puzzles.isEmpty() ? firstAdded : std::max(firstAdded, puzzles.lastKey() + 1);
    puzzles.insert(contents.current, puzzle);
}

} // namespace

/// Contents are cheap values, so one command serves for every change.
class Document::Swap : public QUndoCommand {
public:
    Swap(Document* document, Contents after, const QString& what)
        : QUndoCommand(what), document_(document), before_(document->contents_),
          after_(std::move(after)) {}

    void undo() override { document_->adopt(before_); }
    void redo() override { document_->adopt(after_); }

private:
    Document* document_;
    Contents before_;
    Contents after_;
};

Document::Document(QObject* parent) : QObject(parent) {}

void Document::edit(const Puzzle& puzzle, const QString& what) {
    if (puzzle == puzzle_)
        return;
    Contents next = contents_;
    if (next.current < firstAdded && puzzle == source().records.at(next.current).puzzle)
        next.changes.puzzles.remove(next.current);
    else
        next.changes.puzzles.insert(next.current, puzzle);
    replace(std::move(next), what);
}

void Document::edit(const Position& position, const QString& what) {
    edit({position, puzzle_.title,
          position.clues == clues() ? puzzle_.played : std::chrono::seconds{}},
         what);
}

void Document::replace(Contents contents, const QString& what) {
    undoStack_.push(new Swap(this, std::move(contents), what));
}

void Document::add(const Puzzle& puzzle) {
    Contents next = contents_;
    addTo(next, puzzle);
    replace(std::move(next), tr("Add Puzzle"));
}

void Document::remove(const std::vector<RecordIndex>& indexes) {
    if (indexes.empty())
        return;
    Contents next = contents_;
    for (const RecordIndex index : indexes) {
        next.changes.puzzles.remove(index);
        if (index < firstAdded)
            next.changes.removed.insert(index);
    }
    std::vector<RecordIndex> left = next.indexes();
    std::erase_if(left, [&](RecordIndex index) { return !next.isReadable(index); });
    if (left.empty())
        addTo(next, {});
    else
        next.current = *std::lower_bound(left.begin(), left.end() - 1, next.current);
    replace(std::move(next), tr("Remove Puzzles"));
}

void Document::select(RecordIndex index) {
    if (index != contents_.current && contents_.isReadable(index))
        adopt({contents_.source, contents_.changes, index});
}

void Document::append(const Collection& records, bool complete) {
    const RecordIndex first = source().records.size();
    contents_.source->records.append(records);
    contents_.source->complete = complete;
    for (RecordIndex index = 0; index < records.size(); ++index)
        contents_.source->unreadable += records.isReadable(index) ? 0U : 1U;
    emit recordsAppended(first);
}

void Document::markSaved(const QString& path, std::optional<Layout> layout,
                         const QByteArray& bytes) {
    Source& source = *contents_.source;
    source.path = path;
    source.name = QFileInfo(path).fileName();
    source.layout = layout;
    source.saved = contents_.changes;
    source.fingerprint = qHash(bytes);
    emit statusChanged();
}

void Document::adopt(Contents contents) {
    const Contents before = std::exchange(contents_, std::move(contents));
    const Puzzle puzzleBefore = std::exchange(puzzle_, contents_.record(contents_.current).puzzle);
    const bool newSource = before.source != contents_.source;

    if (newSource)
        emit sourceChanged();
    else if (before.changes != contents_.changes)
        emit changesChanged(before.changes);
    if (puzzleBefore.position.clues != clues())
        emit cluesChanged();
    if (puzzleBefore != puzzle_)
        emit puzzleChanged(puzzleBefore);
    if (newSource || before.current != contents_.current)
        emit currentChanged();
    emit statusChanged();
}

} // namespace lowbit
