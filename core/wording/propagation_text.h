#pragma once

#include "core/search/cover_matrix.h"
#include "core/search/propagation.h"

#include <QCoreApplication>

namespace lowbit {

/// Explains the work between two steps of a search: the revisions of arc consistency, and the
/// covering of columns in the exact cover matrix.
class PropagationText {
    Q_DECLARE_TR_FUNCTIONS(PropagationText)

public:
    /// Returns a name such as "r1c3 → r2c4".
    static QString name(Propagation::Arc arc);
    /// Returns one line for a list, such as "r1c3 → r2c4: removes 4".
    static QString summary(const Propagation::Revision& revision, const Board& board);
    /// Explains the state after the first `done` revisions.
    static QString story(const Propagation& propagation, std::size_t done);

    /// Returns a name such as "r1c3" or "4 in row 1".
    static QString name(const CoverMatrix::Column& column, const Board& board);
    /// Explains what has just happened in the matrix.
    static QString story(const CoverMatrix& matrix);

private:
    static QString describe(const Propagation::Revision& revision, const Board& board);
    static QString change(const CoverMatrix& matrix, const Step& step);
};

} // namespace lowbit
