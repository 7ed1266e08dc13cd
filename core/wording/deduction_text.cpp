#include "core/wording/deduction_text.h"

#include "core/wording/board_text.h"
#include "core/wording/digit_groups.h"

namespace lowbit {

QString DeductionText::nudge(const Deduction& deduction, const Board& board) {
    const auto [unit, digit] = whereToLook(deduction, board);
    return digit ? tr("Look at where %1 can go, starting in %2.")
                       .arg(BoardText::name(*digit, board), BoardText::name(unit))
                 : tr("Look at %1.").arg(BoardText::name(unit));
}

QString DeductionText::explain(const Deduction& deduction, const Board& board) {
    return (deduction.placement ? tr("%1 So %2") : QString("%1 %2"))
        .arg(argument(deduction, board), outcome(deduction, board));
}

QString DeductionText::outcome(const Deduction& deduction, const Board& board) {
    if (const auto& placed = deduction.placement)
        return tr("%1 is %2.")
            .arg(BoardText::name(placed->cell), BoardText::name(placed->digit, board));
    // Digits that are removed from the same cells are named together: "3 and 7 from r1c2".
    QStringList parts;
    PerDigit<CellSet> losing;
    for (const auto [cell, digit] : deduction.eliminations.list())
        losing[digit].insert(cell);
    for (const auto& [digits, cells] : digitsBySet(losing))
        parts << tr("%1 from %2").arg(BoardText::listOf(digits, board), BoardText::listOf(cells));
    return tr("Remove %1.").arg(parts.join(tr("; ")));
}

QString DeductionText::argument(const Deduction& deduction, const Board& board) {
    using enum Technique;
    const QString digits = BoardText::listOf(deduction.digits, board);
    const QString cells = BoardText::listOf(deduction.cells);
    const QString keyCells = BoardText::listOf(deduction.keyCells);
    const QString bases = BoardText::listOf(deduction.bases);
    const QString covers = BoardText::listOf(deduction.covers);
    switch (deduction.technique) {
    case HiddenSingle:
        return tr("In %1, only one cell can take %2.").arg(bases, digits);
    case NakedSingle:
        return tr("Every digit but %1 is ruled out for this cell.").arg(digits);
    case DirectPointing:
    case DirectClaiming:
        return tr("In %1, %2 must be in the blue cells, so it is nowhere else in %3. That leaves "
                  "it one place in %4.")
            .arg(BoardText::name(deduction.bases.front()), digits, covers,
                 BoardText::name(deduction.bases.back()));
    case DirectHiddenPair:
    case DirectHiddenTriple:
        return tr("In %1, %2 need the blue cells %3 for themselves. That leaves one place for %4.")
            .arg(bases, digits, cells, BoardText::name(deduction.placement.value().digit, board));
    case Pointing:
    case Claiming:
        return tr("In %1, %2 must be in the blue cells, so it is nowhere else in %3.")
            .arg(bases, digits, covers);
    case NakedPair:
    case NakedTriple:
    case NakedQuad:
        return tr("The blue cells %1 can hold only %2, so between them they use those digits up.")
            .arg(cells, digits);
    case HiddenPair:
    case HiddenTriple:
    case HiddenQuad:
        return tr("In %1, %2 fit only the blue cells %3, so those cells can hold nothing else.")
            .arg(bases, digits, cells);
    case XWing:
    case Swordfish:
    case Jellyfish:
        return tr("In %1, %2 fits only the blue cells. So they supply the %2 of %3.")
            .arg(bases, digits, covers);
    case FinnedXWing:
    case FinnedSwordfish:
    case FinnedJellyfish:
    case SashimiXWing:
    case SashimiSwordfish:
    case SashimiJellyfish:
        return tr("In %1, either the amber fin %2 holds %3, or the blue cells supply the %3 of %4. "
                  "A cell there that sees the fin loses either way.")
            .arg(bases, keyCells, digits, covers);
    case XYWing:
    case XYZWing:
        return (deduction.technique == XYWing ? tr("Whichever digit the amber cell %1 takes, one "
                                                   "of the blue cells %2 becomes %3.")
                                              : tr("Either the amber cell %1 is %3, or it makes "
                                                   "one of the blue cells %2 a %3."))
            .arg(keyCells, cells, digits);
    case WWing:
        return tr("If both amber cells %1 were %2, %3 would have no place for it. So one of them "
                  "is %4.")
            .arg(keyCells, BoardText::name(deduction.links.front().from.digit, board), bases,
                 digits);
    case AlsXz:
        return alsArgument(deduction);
    case AlignedPairExclusion:
        return alignedPairArgument(deduction);
    case UniqueRectangle1:
    case UniqueRectangle2:
    case UniqueRectangle3:
    case UniqueRectangle4:
        return tr("If all four corners of the rectangle came down to %1, the puzzle would have two "
                  "solutions.")
                   .arg(digits) +
               ' ' + uniquenessArgument(deduction);
    case UniqueLoop:
        return tr("The blue and amber cells form a loop. If they all came down to %1, you could "
                  "swap these digits, and the "
                  "puzzle would have two solutions.")
                   .arg(digits) +
               ' ' + uniquenessArgument(deduction);
    case BugPlusOne:
    case BugPlusN:
        return bugArgument(deduction);
    case XYCycle:
    case NiceLoop:
        return loopArgument(deduction);
    case Skyscraper:
    case TwoStringKite:
    case EmptyRectangle:
    case TurbotFish:
    case XChain:
        return tr("In each of %1, %2 lies at one end of a solid arrow, and a dashed arrow cannot "
                  "have it at both. So one of the amber cells %3 is %2.")
            .arg(bases, digits, keyCells);
    case XYChain:
    case Aic:
        return chainArgument(deduction);
    default:
        return forcingArgument(deduction);
    }
}

QString DeductionText::alsArgument(const Deduction& deduction) {
    const QString argument =
        (deduction.digits.hasSeveral()
             ? tr("The amber set %1 and the blue set %2 each have one digit to spare. They "
                  "must share out %3, so each needs all its other digits.")
             : tr("The amber set %1 and the blue set %2 each have one digit to spare. Only "
                  "one can hold %3, and the other then needs all its other digits."))
            .arg(BoardText::listOf(deduction.keyCells), BoardText::listOf(deduction.cells),
                 BoardText::listOf(deduction.digits, Board()));
    // A wing is named by one letter for each of its cells, and the last letter is always Z.
    const int size = (deduction.keyCells | deduction.cells).size();
    return deduction.keyCells.hasSeveral() || size < 4
               ? argument
               : argument + ' ' +
                     tr("This is also called a %1-wing.").arg(QString("RSTUVWXYZ").right(size));
}

QString DeductionText::alignedPairArgument(const Deduction& deduction) {
    const Board board;
    const Candidate excluded = deduction.eliminations.list().front();
    QStringList forced;
    for (const Link& link : deduction.links)
        forced << tr("%1 would be %2")
                      .arg(BoardText::name(link.from.cell),
                           BoardText::name(link.from.digit, board));
    return tr("If %1 were %2, then %3. The amber cell %4 sees all these blue cells, and would have "
              "no "
              "digit left.")
        .arg(BoardText::name(excluded.cell), BoardText::name(excluded.digit, board),
             BoardText::list(forced), BoardText::listOf(deduction.keyCells));
}

QString DeductionText::loopArgument(const Deduction& deduction) {
    QStringList cells; // In the order of the loop.
    for (const Link& link : deduction.links)
        cells << BoardText::name(link.from.cell);
    cells.removeDuplicates();
    return tr("The arrows form a closed loop through the blue cells %1. Whichever way the loop is "
              "filled, one end of every dashed arrow is true.")
        .arg(BoardText::list(cells));
}

QString DeductionText::bugArgument(const Deduction& deduction) {
    PerDigit<CellSet> holding;
    for (const auto [cell, digit] : deduction.extras)
        holding[digit].insert(cell);
    QStringList extras;
    for (const auto& [digits, cells] : digitsBySet(holding))
        extras
            << tr("the %1 in %2").arg(BoardText::listOf(digits, Board()), BoardText::listOf(cells));
    return tr("Without %1, every cell would have two candidates, and the puzzle could not have "
              "just "
              "one solution.")
               .arg(BoardText::list(extras)) +
           (deduction.keyCells.hasSeveral() ? ' ' + uniquenessArgument(deduction) : QString());
}

QString DeductionText::uniquenessArgument(const Deduction& deduction) {
    const QString roof = BoardText::listOf(deduction.keyCells);
    const QString unit = BoardText::listOf(deduction.bases);
    switch (deduction.uniquenessType.value()) {
    case UniquenessType::OneCell:
        return tr("So the amber cell %1 is neither.").arg(roof);
    case UniquenessType::OneExtraDigit:
        return tr("So one of the amber cells %1 is %2, and a cell that sees them all is not.")
            .arg(roof, BoardText::name(deduction.extras.front().digit, Board()));
    case UniquenessType::Subset:
        return tr("So one of the amber cells %1 holds an extra digit, and makes a naked subset "
                  "with the other marked cells of %2.")
            .arg(roof, unit);
    case UniquenessType::LockedDigit:
        break;
    }
    DigitSet locked = deduction.digits;
    for (const Candidate removed : deduction.eliminations.list())
        locked.erase(removed.digit);
    return tr("So one of the amber cells %1 holds an extra digit. The other must be %2, because %3 "
              "has no other place for it.")
        .arg(roof, BoardText::listOf(locked, Board()), unit);
}

QString DeductionText::forcingArgument(const Deduction& deduction) {
    const Board board;
    const QString keyCells = BoardText::listOf(deduction.keyCells);
    const QString digits = BoardText::listOf(deduction.digits, board);
    const Proof& proof = deduction.proof;
    const QString length = BoardText::number(proof.lines.size());
    if (!proof.hasCases())
        return tr("If the amber cell %1 were %2, there would be a contradiction in the blue cell "
                  "%3, as a proof "
                  "of %4 lines shows.")
            .arg(keyCells, BoardText::name(proof.lines.front().claim.candidate.digit, board),
                 BoardText::listOf(deduction.cells), length);
    return deduction.bases.empty() ? tr("Whichever of %1 the amber cell %2 takes, the result is "
                                        "the same, as a proof of %3 lines shows.")
                                         .arg(digits, keyCells, length)
                                   : tr("Whichever amber cell of %1 takes the %2, the result is "
                                        "the same, as a proof of %3 lines shows.")
                                         .arg(BoardText::listOf(deduction.bases), digits, length);
}

QString DeductionText::chainArgument(const Deduction& deduction) {
    const Board board;
    const std::vector<ProofLine>& lines = deduction.proof.lines;
    const Candidate first = lines.front().claim.candidate;
    const Candidate last =
        (deduction.placement ? lines.back().claim : lines.back().premises.front()).candidate;
    if (first == last)
        return tr("If %1 were not %2, the arrows would lead round to make it %2 after all.")
            .arg(BoardText::name(first.cell), BoardText::name(first.digit, board));
    return tr("If %1 is not %2, the arrows lead to %3 being %4. So at least one of the two holds.")
        .arg(BoardText::name(first.cell), BoardText::name(first.digit, board),
             BoardText::name(last.cell), BoardText::name(last.digit, board));
}

} // namespace lowbit
