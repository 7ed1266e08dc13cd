#pragma once

#include "ui/board/mode.h"
#include "ui/board/typing.h"
#include "ui/verdict/verdict_card.h"

#include <QAction>

namespace lowbit {

/// Typing in the clues, with the verdict on them beside the board.
class EditMode : public Mode {
    Q_OBJECT

public:
    /// `starters` are the other ways to get a puzzle, which an empty board offers, the first of
    /// them to newcomers. `sequels` are what the other modes can do with a proper one.
    EditMode(Document& document, BoardModel& board, const Diagnoser& diagnoser,
             const QList<QAction*>& starters, const QList<QAction*>& sequels,
             QObject* parent = nullptr);

    Scene scene() const override;
    BoardModel::Editing editing() const override { return BoardModel::Editing::Clues; }
    bool handle(Input input) override;
    QWidget* panel() const override { return panel_; }
    QList<QAction*> actions() const { return actions_; }

    QAction* solveAction() const { return solve_; }
    QList<QAction*> puzzleActions() const { return puzzleActions_; }
    /// Takes any solution or preview off the board.
    void showClues();
    void stopCounting() { solutions_.stopCounting(); }
    void showSolution();

signals:
    /// Solve was used. It may be a slip of someone who is playing.
    void solutionRequested();

private:
    void makePuzzleActions(VerdictCard& card);
    void makeSetterActions(VerdictCard& card);

    void followUndo(const Puzzle& before);

    Document* document_;
    BoardModel* board_;
    const Diagnoser* diagnoser_;
    Solutions solutions_;
    std::optional<Grid> preview_;

    QWidget* panel_;
    QAction* solve_ = nullptr;
    QAction* showUndecided_ = nullptr;
    QAction* showRedundant_ = nullptr;
    QList<QAction*> puzzleActions_;
    QList<QAction*> actions_;
    Typing typing_;
};

} // namespace lowbit
