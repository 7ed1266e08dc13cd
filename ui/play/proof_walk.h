#pragma once

#include "ui/play/coach.h"

#include <set>

namespace lowbit {

/// A reader's place in the proof of the coach's step. It ends when that step does.
class ProofWalk : public QObject {
    Q_OBJECT

public:
    explicit ProofWalk(const Coach& coach);

    /// Whether the coach shows a step that has a proof.
    bool canOpen() const;
    bool isOpen() const { return !step_.proof.empty(); }
    /// It starts on the first line, with the nested proofs folded.
    void setOpen(bool open);

    /// These need it to be open.
    const Deduction& step() const { return step_; }
    const Proof& proof() const { return step_.proof; }
    LineIndex line() const { return line_; }
    /// The nearest line before or after, outside whatever is folded.
    std::optional<LineIndex> neighbour(bool after) const;
    /// The line, if it heads a case or a nested proof, or else the head of the one that it is in.
    std::optional<LineIndex> foldable() const;
    bool isFolded(LineIndex head) const { return folded_.contains(head); }

    void goTo(LineIndex line);
    void setFolded(LineIndex head, bool folded);

signals:
    void openChanged(bool open);
    void changed();

private:
    /// The outermost folded line that hides this one, or else itself.
    LineIndex shownFor(LineIndex line) const;

    const Coach* coach_;
    Deduction step_;
    LineIndex line_ = 0;
    std::set<LineIndex> folded_;
};

} // namespace lowbit
