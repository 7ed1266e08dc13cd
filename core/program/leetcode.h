#pragma once

#include "core/program/source_draft.h"

namespace lowbit {

/// A function such as LeetCode's `solveSudoku(board)`, which solves its argument in place.
struct SolveFunction {
    /// The driver writes each board to this file after the call. As on LeetCode, only the board
    /// counts as the answer, and what the function prints does not.
    static constexpr auto answerFile = "lowbit_answers.txt";

    QString name{};
    QString parameters{};
    qsizetype position = 0;           ///< Where the name stands in the draft's body.
    std::vector<CodeBlock> classes{}; ///< The classes around the function, the outermost first.
    /// Whether the cells are numbers with 0 for a blank. LeetCode's are characters with '.'.
    bool takesNumbers = false;

    static std::optional<SolveFunction> in(const SourceDraft& draft);

    bool isInSolutionClass() const {
        return !classes.empty() && classes.back().className == "Solution";
    }
    /// Returns a script without the code that tests its function, because that code may wait for
    /// input in a form of its own. The tests start at the first statement after the function that
    /// is not indented, and that reads input or calls the solver. Functions and classes stay.
    SourceDraft withoutTests(SourceDraft draft) const;
    /// Returns the draft with LeetCode's imports, and with a driver in place of its own main
    /// function. The driver reads one puzzle from each line, and calls the function on a new
    /// object.
    SourceDraft withDriver(SourceDraft draft) const;
};

} // namespace lowbit
