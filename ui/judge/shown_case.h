#pragma once

#include "ui/board/scene.h"
#include "ui/judge/solver_session.h"

namespace lowbit {

/// The test case that the board shows beside the panel "My Solver". The command Watch records the
/// solver on this case. It is the first of these that exists:
///
/// 1. the puzzle that the person has selected in the table of times,
/// 2. the smallest failing input of the selected kind of failure,
/// 3. the person's own puzzle,
/// 4. a small puzzle on which every solver has to backtrack a little.
class ShownCase : public QObject {
    Q_OBJECT

public:
    ShownCase(const SolverSession& session, QObject* parent);

    void setOwnPuzzle(const Givens& puzzle);
    void selectTimedPuzzle(const std::optional<Grid>& puzzle);
    void selectFailure(std::size_t index);
    /// Selects one of the failure's puzzles. A failure has several if state is left over.
    void selectPuzzle(std::size_t index);

    /// Returns the report on the current solver, or null.
    const std::shared_ptr<const Report>& report() const { return report_; }
    /// Returns the selected failure, or null if the report has none.
    const Report::Failure* failure() const;
    std::size_t failureIndex() const { return failure_; }
    std::size_t puzzleIndex() const;

    /// Returns the failure whose input is on the board, or null.
    const Report::Failure* failureOnBoard() const { return timed_ ? nullptr : failure(); }
    /// Returns the solver's input. The board shows the last of these puzzles.
    std::vector<Grid> puzzles() const;
    bool isOwnPuzzle() const { return Givens(puzzles().back()) == own_; }
    Scene scene() const;

signals:
    void changed();

private:
    void followReport();

    const SolverSession* session_;
    std::shared_ptr<const Report> report_;
    Givens own_;
    std::optional<Grid> timed_;
    std::size_t failure_ = 0;
    std::size_t puzzle_ = SIZE_MAX; ///< An index that is too large means the last puzzle.
};

} // namespace lowbit
