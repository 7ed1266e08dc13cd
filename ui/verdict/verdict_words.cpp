#include "ui/verdict/verdict_words.h"

#include "core/wording/board_text.h"
#include "core/wording/diagnosis_text.h"

namespace lowbit {

QString VerdictWords::detail(Verdict verdict) const {
    const int spare = diagnoser_->findings().redundant.size();
    const bool isSukaku = document_->position().isSukaku();
    const Board& board = document_->clues().board();
    if (document_->givesNothing() || !board.regionFaults().empty())
        return regions(verdict);
    switch (verdict) {
    case Verdict::Unique:
        if (solutions_->page())
            return tr("Here it is. Save Solution writes it to a file, Ctrl+C copies it, and Esc "
                      "shows the puzzle again.");
        if (isSukaku)
            return tr("This is a proper Sukaku: each cell may take only one of its small digits. "
                      "Play it, solve it at once, or press F5 to watch the solver.");
        return tr("This is a proper puzzle. Play it, solve it at once, or press F5 to watch the "
                  "solver.") +
               ' ' +
               (spare == 0 ? tr("Every clue is needed.")
                : std::cmp_equal(spare, document_->clues().filled().size())
                    ? tr("Any one of its clues could be left out.")
                : spare == 1 ? tr("One of its %1 clues could be left out.")
                                   .arg(document_->clues().filled().size())
                             : tr("Of its %1 clues, any one of %2 could be left out.")
                                   .arg(document_->clues().filled().size())
                                   .arg(spare)) +
               (board.isClassic() ? QString()
                                  : ' ' + tr("It has no rating, because ratings are defined only "
                                             "for classic 9 by 9 Sudoku."));
    case Verdict::Multiple:
        return severalSolutions();
    case Verdict::None:
        if (isSukaku)
            return tr("In this Sukaku each cell may take only one of its small digits, and no "
                      "choice of them fills the grid.");
        return tr("No two clues clash, but they cannot all be right.");
    case Verdict::Conflict:
        break;
    }
    return tr("%1.").arg(BoardText::clash(document_->clues()));
}

/// Describes a board that has no clues yet, or whose regions are not finished.
QString VerdictWords::regions(Verdict verdict) const {
    const Board& board = document_->clues().board();
    QStringList sentences;
    for (const RegionFault fault : board.regionFaults())
        sentences << tr("%1.").arg(BoardText::describe(fault, board));
    if (!sentences.isEmpty())
        return sentences.join(u'\n');
    return verdict == Verdict::None
               ? tr("No grid fits these regions, whatever the clues are. Check their shapes.")
               : tr("The board is ready for its clues.");
}

QString VerdictWords::severalSolutions() const {
    const Solutions::Tally& tally = solutions_->tally();
    const auto& page = solutions_->page();
    const SolutionCount known =
        std::max({tally.count, page ? page->number + 1 : 0, SolutionCount{2}});
    const QString count = tally.exact ? BoardText::number(tally.count)
                                      : tr("at least %1").arg(BoardText::number(known));
    const auto undecided =
        std::ranges::count_if(diagnoser_->findings().possible.items(), &DigitSet::hasSeveral);
    if (page)
        return tr("This is solution %1 of %2. The %3 dashed cells differ between solutions.")
            .arg(BoardText::number(page->number), count)
            .arg(undecided);
    return tr("There are %1 solutions, and %2 cells are undecided.").arg(count).arg(undecided);
}

QString VerdictWords::question(const Diagnosis& diagnosis, bool hasOffers) {
    if (!hasOffers)
        return DiagnosisText::advice(diagnosis);
    if (diagnosis.repairs.empty())
        return tr("Some clues may be missing. Point to preview, and click to apply:");
    const Cell cell = diagnosis.repairs.front().cell;
    return tr("Was it one of these slips? Point to preview, click to apply. The likeliest is "
              "first, at %1: %2, %3.")
        .arg(BoardText::name(cell), BoardText::name(Unit::row(cell.row())),
             BoardText::name(Unit::column(cell.column())));
}

} // namespace lowbit
