#pragma once

#include "core/blame/evidence.h"

namespace lowbit {

/// Code that the program uses to find a cell's box, or the cells in that box.
struct BoxCode {
    SourceLine line = 0;
    QString code{}; ///< The part of the line that matters.
};

/// Returns the lines with a formula for the cell's box: the lines in `uses`, and the lines that
/// they depend on at this visit. A line whose result is wrong for the cell comes first.
/// `wrongNumber` is a number for the box that is known to be wrong.
SourceLines boxFormulasOf(const Evidence& evidence, const std::vector<BoxCode>& uses,
                          VisitIndex visit, Cell cell, std::optional<qint64> wrongNumber = {});

/// Returns the lines before `use`, in the same function, that look like a formula for a box.
SourceLines boxFormulasBefore(const Evidence& evidence, SourceLine use);

/// Returns the code inside each pair of square brackets that follows the last use of this name. For
/// "board" and `board[top + i][left + j] == d`, that is "top + i" and "left + j".
QStringList indexesAfter(const QString& name, const QString& line);

} // namespace lowbit
