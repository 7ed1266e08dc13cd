#pragma once

#include "core/diagnosis/diagnosis.h"
#include "core/logic/logic.h"
#include "ui/document/document.h"
#include "ui/jobs/job.h"

#include <QTimer>

namespace lowbit {

/// Finds out how many solutions the document's clues have, and finds the puzzle's rating. It starts
/// again on a background thread after every edit.
class Diagnoser : public QObject {
    Q_OBJECT

public:
    /// What is known about the clues so far. The verdict arrives first, and the other members a
    /// moment later.
    struct Findings {
        std::optional<Verdict> verdict{};
        Grid solution{}; ///< A solution, if there is any.
        std::optional<Diagnosis> diagnosis{};
        /// If there are several solutions, other rules under which there would be exactly one.
        std::optional<Rules> otherRules{};
        /// If there are several solutions, the digits that each cell has in at least one solution.
        PerCell<DigitSet> possible{};
        /// If there is exactly one solution, the clues that are not needed. Removing any one of
        /// these clues still leaves exactly one solution.
        CellSet redundant{};
        /// The puzzle needs the slowest technique, nested chains, so its rating may take seconds.
        bool isNesting = false;
        /// If there is exactly one solution, the puzzle's rating and hardest technique. This member
        /// is found last.
        std::optional<Grade> grade{};
    };

    /// Slow means that the diagnosis has taken a noticeable time, and is still being worked on.
    enum class State : std::uint8_t { Usual, Slow, Stopped };

    explicit Diagnoser(Document& document, QObject* parent = nullptr);

    /// Returns what is known about the clues that the document has at this moment. The document
    /// emits several signals for one change. During the first of them nothing is known yet.
    const Findings& findings() const;

    State state() const { return state_; }
    /// Stops the work on the present clues.
    void stop();
    /// Reports on the clues even if the person is still typing, or has stopped the work.
    void checkNow();

    /// Says whether the person is in the middle of typing a new puzzle.
    void setStillTyping(bool isTyping);
    /// Whether the clues have several solutions while the person is still typing. That is normal
    /// for a puzzle that is only partly typed, so the window does not report that as a problem.
    bool isWaitingForClues() const { return isStillTyping_ && lastVerdict_ == Verdict::Multiple; }

signals:
    void changed();

private:
    void restart(const Givens& puzzle);

    const Document* document_;
    Givens examined_; ///< The puzzle that `findings_` is about.
    Findings findings_;
    bool isStillTyping_ = false;
    /// The latest verdict. Unlike `findings_`, it stays while the next verdict is being found.
    std::optional<Verdict> lastVerdict_;
    State state_ = State::Usual;
    QTimer slowTimer_;
    Job<Findings> job_;
};

} // namespace lowbit
