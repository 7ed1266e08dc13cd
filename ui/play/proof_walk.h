#pragma once

#include "core/board/direction.h"
#include "ui/play/coach.h"

#include <set>

namespace lowbit {

/// Keeps the player's place while the player reads a proof line by line. We call this reading a
/// "walk". The proof explains the deduction that Coach (the class that gives hints) is showing.
/// The walk closes when Coach shows another deduction.
///
/// Two kinds of part can be folded (hidden): a "case", which follows one of several assumptions,
/// and a "nested proof", which proves one line of the outer proof. core/logic/proof.h has an
/// example.
class ProofWalk : public QObject {
    Q_OBJECT

public:
    explicit ProofWalk(const Coach& coach);

    /// Whether the coach shows a step that has a proof.
    bool canOpen() const;
    bool isOpen() const { return !step_.proof.empty(); }
    /// An opened walk starts on the first line, with the nested proofs folded.
    void setOpen(bool open);

    /// Call the following functions only while the walk is open.
    const Deduction& step() const { return step_; }
    const Proof& proof() const { return step_.proof; }
    LineIndex line() const { return line_; }
    /// Returns the next or the previous line that is not hidden in a folded part.
    std::optional<LineIndex> neighbour(Direction direction) const;
    /// Returns the line that introduces the case or nested proof that the current line is in.
    /// That may be the current line itself. The command Fold hides or shows that part.
    std::optional<LineIndex> foldable() const;
    bool isFolded(LineIndex head) const { return folded_.contains(head); }

    void goTo(LineIndex line);
    void setFolded(LineIndex head, bool folded);

signals:
    void openChanged(bool open);
    void changed();

private:
    /// Returns the first line of the outermost folded part that hides `line`, or `line` itself if
    /// it is visible.
    LineIndex shownFor(LineIndex line) const;

    const Coach* coach_;
    Deduction step_;
    LineIndex line_ = 0;
    std::set<LineIndex> folded_;
};

} // namespace lowbit
