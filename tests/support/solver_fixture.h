#pragma once

#include "tests/support/search_fixture.h"
#include "ui/judge/solver_panel.h"

namespace lowbit {

/// A window in which to judge and watch a learner's solver.
class SolverFixture : public SearchFixture {
public:
    // The numbers of some lines of rightSolver.
    static constexpr SourceLine placingLine = 16;
    static constexpr SourceLine boxMarkingLine = 19;
    static constexpr SourceLine callingLine = 20;
    static constexpr SourceLine undoingLine = 22;

    inline static const QByteArray rightSolver = R"(import sys


def solve():
    """Fills the first blank cell,
    and then the other cells."""
    if 0 not in grid:
        return True
    cell = grid.index(0)
    r, c = divmod(cell, 9)
    b = r // 3 * 3 + c // 3
    for d in range(1, 10):
        bit = 1 << d
        if (rows[r] | cols[c] | boxes[b]) & bit:
            continue  # The digit is taken.
        grid[cell] = d
        rows[r] |= bit
        cols[c] |= bit
        boxes[b] |= bit
        if solve():
            return True
        grid[cell] = 0
        rows[r] ^= bit
        cols[c] ^= bit
        boxes[b] ^= bit
    return False


for line in sys.stdin.read().split():
    if line == "end":
        break
    grid = [0 if ch == "." else int(ch) for ch in line]
    rows, cols, boxes = [0] * 9, [0] * 9, [0] * 9
    for i, given in enumerate(grid):
        if given:
            rows[i // 9] |= 1 << given
            cols[i % 9] |= 1 << given
            boxes[i // 27 * 3 + i % 9 // 3] |= 1 << given
    solve()
    print("".join(map(str, grid)))
)";
    /// This solver's undo does not restore the mask of the box.
    inline static const QByteArray wrongSolver =
        QByteArray(rightSolver).replace("        boxes[b] ^= bit\n", "");
    /// The solvers above need some backtracking for this puzzle.
    inline static const Grid testPuzzle =
        gridOf("1....7.9.53..2...87896..5....53..98..1..86..26.8..4..535.....19.4......7..7...3.4");

    SolverSession& session() const { return part<SolverSession>(); }
    SourceStepper& stepper() const { return part<SourceStepper>(); }
    /// Returns the source in the panel "My Solver". The class RunningSource shows it in Watch mode.
    SourceView& source() const { return *part<SolverPanel>().findChild<SourceView*>(); }
    ModeId mode() const { return part<Commands>().mode(); }
    void run(CommandId id) const { part<Commands>().action(id)->trigger(); }

    /// Makes the judge use only this puzzle, with a time limit that even a busy machine can keep.
    void judgeOnly(const Grid& puzzle) const {
        session().setOptions(
            {JudgeOptions::Puzzles::File, makeFile("suite.txt", lineOf(puzzle)), Duration(60)});
    }
    void waitForSolver() const {
        QVERIFY(QTest::qWaitFor([this] { return !session().isBusy(); }, 120'000));
    }
    void runSolver() const {
        run(CommandId::RunSolver);
        waitForSolver();
    }
    void watchSolver() const {
        run(CommandId::WatchOwnSolver);
        waitForSolver();
    }
};

} // namespace lowbit
