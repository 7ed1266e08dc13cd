#include "ui/wording/logic_text.h"

#include "ui/wording/board_text.h"

namespace lowbit {

QString LogicText::name(Technique technique) {
    static constexpr std::array names{
        QT_TR_NOOP("Hidden single"),
        QT_TR_NOOP("Naked single"),
        QT_TR_NOOP("Direct pointing"),
        QT_TR_NOOP("Direct claiming"),
        QT_TR_NOOP("Direct hidden pair"),
        QT_TR_NOOP("Direct hidden triple"),
        QT_TR_NOOP("Pointing"),
        QT_TR_NOOP("Claiming"),
        QT_TR_NOOP("Naked pair"),
        QT_TR_NOOP("Naked triple"),
        QT_TR_NOOP("Naked quad"),
        QT_TR_NOOP("Hidden pair"),
        QT_TR_NOOP("Hidden triple"),
        QT_TR_NOOP("Hidden quad"),
        QT_TR_NOOP("X-wing"),
        QT_TR_NOOP("Swordfish"),
        QT_TR_NOOP("Jellyfish"),
        QT_TR_NOOP("Finned X-wing"),
        QT_TR_NOOP("Finned swordfish"),
        QT_TR_NOOP("Finned jellyfish"),
        QT_TR_NOOP("Sashimi X-wing"),
        QT_TR_NOOP("Sashimi swordfish"),
        QT_TR_NOOP("Sashimi jellyfish"),
        QT_TR_NOOP("Skyscraper"),
        QT_TR_NOOP("Two-string kite"),
        QT_TR_NOOP("Empty rectangle"),
        QT_TR_NOOP("Turbot fish"),
        QT_TR_NOOP("X-chain"),
        QT_TR_NOOP("XY-wing"),
        QT_TR_NOOP("XYZ-wing"),
        QT_TR_NOOP("W-wing"),
        QT_TR_NOOP("ALS-XZ"),
        QT_TR_NOOP("Unique rectangle 1"),
        QT_TR_NOOP("Unique rectangle 2"),
        QT_TR_NOOP("Unique rectangle 3"),
        QT_TR_NOOP("Unique rectangle 4"),
        QT_TR_NOOP("BUG+1"),
        QT_TR_NOOP("XY-chain"),
        QT_TR_NOOP("Alternating inference chain"),
        QT_TR_NOOP("Nishio"),
        QT_TR_NOOP("Cell forcing chains"),
        QT_TR_NOOP("Unit forcing chains"),
        QT_TR_NOOP("Dynamic forcing chains"),
    };
    static_assert(names.size() == techniqueKeywords.size());
    return tr(names.at(static_cast<std::size_t>(technique)));
}

QString LogicText::name(Level level) {
    return std::array{tr("Easy"), tr("Medium"), tr("Hard"), tr("Expert"), tr("Extreme")}.at(
        static_cast<std::size_t>(level));
}

QString LogicText::brief(Rating rating) {
    return name(rating.level()) + ' ' + rating.toString().c_str();
}

QString LogicText::describe(Grade grade) {
    return brief(grade.rating) + " · " + name(grade.technique);
}

QString LogicText::describe(const Review& review) {
    if (review.puzzleIsBroken())
        return tr(
            "The puzzle itself has no solution, whatever is entered: one of its clues is wrong.");
    QStringList sentences;
    if (!review.wrongEntries.empty())
        sentences << (review.wrongEntries.hasSeveral() ? tr("The entries in %1 are wrong.")
                                                       : tr("The entry in %1 is wrong."))
                         .arg(BoardText::listOf(review.wrongEntries));
    if (!review.wrongMarks.empty())
        sentences << tr("The pencil marks in %1 leave out the true digit.")
                         .arg(BoardText::listOf(review.wrongMarks));
    if (review.deadEnd)
        sentences << tr(
            "The puzzle has several solutions, but none of them has all of these entries.");
    return sentences.join(u' ');
}

} // namespace lowbit
