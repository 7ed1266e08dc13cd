#pragma once

#include "ui/document/contents.h"

#include <QUndoStack>

namespace lowbit {

/// The one owner of what is being edited. Every change is a command on its undo stack.
class Document : public QObject {
    Q_OBJECT

public:
    explicit Document(QObject* parent = nullptr);

    const Contents& contents() const { return contents_; }
    const Source& source() const { return *contents_.source; }
    /// The puzzle on the board.
    const Puzzle& puzzle() const { return puzzle_; }
    const Position& position() const { return puzzle_.position; }
    const Grid& clues() const { return puzzle_.position.clues; }
    QString name() const { return source().name.isEmpty() ? tr("Untitled") : source().name; }
    bool isModified() const { return contents_.isModified(); }
    QUndoStack& undoStack() { return undoStack_; }

    /// `what` names the change in the Undo menu. An edit that changes nothing is not recorded.
    void edit(const Puzzle& puzzle, const QString& what);
    void edit(const Position& position, const QString& what);
    void replace(Contents contents, const QString& what);
    void add(const Puzzle& puzzle);
    /// Keeps at least one readable puzzle, by adding an empty one if need be.
    void remove(const std::vector<RecordIndex>& indexes);

    /// Puts another readable record on the board. That is no change to undo.
    void select(RecordIndex index);
    /// Takes in more of the source's records as they are loaded.
    void append(const Collection& records, bool complete);
    /// Notes that the file at `path` now holds these bytes, and they the present contents.
    void markSaved(const QString& path, std::optional<Layout> layout, const QByteArray& bytes);

signals:
    /// Another file, or none, took this one's place.
    void sourceChanged();
    void recordsAppended(lowbit::RecordIndex first);
    void changesChanged(const lowbit::Changes& before);
    /// Another record is on the board.
    void currentChanged();
    void cluesChanged();
    void puzzleChanged(const lowbit::Puzzle& before);
    /// The name, or whether there is unsaved work, may be different.
    void statusChanged();

private:
    class Swap;
    void adopt(Contents contents);

    Contents contents_ = Contents::of({});
    Puzzle puzzle_;
    QUndoStack undoStack_;
};

} // namespace lowbit
