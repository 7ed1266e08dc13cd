#include "core/wording/propagation_text.h"

#include "core/wording/board_text.h"
#include "core/wording/search_text.h"

namespace lowbit {

QString PropagationText::name(Propagation::Arc arc) {
    return BoardText::name(arc.cell) + " → " + BoardText::name(arc.peer);
}

QString PropagationText::summary(const Propagation::Revision& revision, const Board& board) {
    return revision.before == revision.after
               ? tr("%1: no change").arg(name(revision.arc))
               : tr("%1: removes %2")
                     .arg(name(revision.arc), BoardText::name(revision.digit, board));
}

QString PropagationText::describe(const Propagation::Revision& revision, const Board& board) {
    const QString cell = BoardText::name(revision.arc.cell);
    const QString pattern =
        revision.before == revision.after
            ? tr("%1 must be %2. %3 does not have that candidate, so nothing changes.")
        : revision.after.empty()
            ? tr("%1 must be %2, so %3 loses its last candidate. This is a dead end.")
        : revision.after.hasSeveral() ? tr("%1 must be %2, so %3 loses that candidate.")
                                      : tr("%1 must be %2, so %3 loses that candidate. It has only "
                                           "one left, so the arcs to %3 join the queue.");
    return pattern.arg(BoardText::name(revision.arc.peer), BoardText::name(revision.digit, board),
                       cell);
}

QString PropagationText::story(const Propagation& propagation, std::size_t done) {
    if (propagation.revisions.empty())
        return propagation.emptied
                   ? tr("%1 has no candidate, so no arc needs to be revised.")
                         .arg(BoardText::name(*propagation.emptied))
                   : tr("No arc leads to a cell with only one candidate, so the queue is empty.");
    if (done == 0)
        return tr("The queue starts with the arcs to each cell that has only one candidate.");
    const QString text = tr("Revision %1: %2")
                             .arg(done)
                             .arg(describe(propagation.revisions[done - 1], propagation.board));
    return done < propagation.revisions.size() || propagation.emptied
               ? text
               : text + ' ' + tr("The queue is now empty.");
}

QString PropagationText::name(const CoverMatrix::Column& column, const Board& board) {
    return column.unit
               ? SearchText::tr("%1 in %2")
                     .arg(BoardText::name(column.digit, board), BoardText::name(*column.unit))
               : BoardText::name(column.cell);
}

QString PropagationText::change(const CoverMatrix& matrix, const Step& step) {
    const QString placement = SearchText::placement({step.cell, step.digit}, matrix.board);
    const bool covers = step.kind == Step::Kind::Place;
    const std::optional<CoverMatrix::ColumnIndex> latest = matrix.latest();
    if (!latest)
        return (covers ? tr("The search chooses the row %1.")
                       : tr("The search takes the row %1 back."))
            .arg(placement);
    QStringList rows;
    for (const CoverMatrix::Row& row : matrix.rows)
        if (row.hasJustChanged && row.candidate != Candidate{step.cell, step.digit})
            rows << SearchText::placement(row.candidate, matrix.board);
    const QString text = (covers ? tr("Placing %1 covers the column “%2”.")
                                 : tr("Undoing %1 uncovers the column “%2”."))
                             .arg(placement, name(matrix.columns[*latest], matrix.board));
    return rows.isEmpty() ? text
                          : text + ' ' +
                                (covers ? tr("That removes %1.") : tr("That brings back %1."))
                                    .arg(BoardText::list(rows));
}

QString PropagationText::story(const CoverMatrix& matrix) {
    QStringList sentences;
    if (matrix.step)
        sentences << change(matrix, *matrix.step);
    else
        sentences << tr("The matrix has %1 rows and %2 columns.")
                         .arg(matrix.rows.size())
                         .arg(matrix.columns.size());
    if (matrix.next) {
        const CoverMatrix::Column& next = matrix.columns[*matrix.next];
        sentences << (next.openRows == 0
                          ? tr("The column “%1” has no row left, which is a dead end.")
                          : tr("The search is now at the column “%1”."))
                         .arg(name(next, matrix.board));
    } else if (std::ranges::all_of(matrix.columns, &CoverMatrix::Column::isCovered)) {
        sentences << tr("Every column is covered, so the grid is solved.");
    }
    return sentences.join(u' ');
}

} // namespace lowbit
