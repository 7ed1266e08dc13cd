#pragma once

#include "core/scan/transcript.h"
#include "ui/board/input.h"
#include "ui/board/scene.h"

#include <QUndoStack>

namespace lowbit {

/// A person's check of what was read from a picture, and their corrections.
class ScanReview : public QObject {
    Q_OBJECT

public:
    using QObject::QObject;

    void start(const Transcript& transcript);

    QUndoStack& undoStack() { return undoStack_; }
    bool hasCorrections() const { return undoStack_.canUndo(); }
    const Position& position() const { return state_.position; }
    /// The doubtful cells that have not been typed into.
    CellSet doubtful() const { return state_.doubtful; }
    /// Those of them that the rules changed.
    CellSet changedByRules() const { return doubtful() & transcript_.changed(); }
    /// The doubtful cells that the picture does not show in full.
    CellSet unseen() const { return doubtful() & transcript_.unseen; }
    const Position& atFirstSight() const { return transcript_.atFirstSight; }
    /// The nearest doubtful cell after this one in reading order, or else before it.
    std::optional<Cell> doubtAfter(Cell cell) const;
    std::optional<Cell> doubtBefore(Cell cell) const;

    /// A digit replaces one of the same kind. In an empty cell it is a clue, unless the page has
    /// entries and lacks no clue.
    void handle(Cell cell, Input input);
    /// Makes a clue an entry, or an entry a clue.
    void switchKind(Cell cell);
    void makeAllClues();

    Scene scene() const;

signals:
    void changed();

private:
    struct State {
        Position position;
        CellSet doubtful;
    };
    class Correction;

    bool takesAnEntry(Cell cell) const;
    void set(Cell cell, std::optional<Digit> clue, std::optional<Digit> entry);
    QString captionOf(Cell cell) const;

    Transcript transcript_;
    State state_;
    QUndoStack undoStack_;
};

} // namespace lowbit
