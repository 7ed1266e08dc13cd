#include "core/wording/logic_text.h"

#include "core/wording/board_text.h"

namespace lowbit {

QString LogicText::name(Technique technique) {
    return QCoreApplication::translate("Techniques", rowOf(technique).name);
}

QString LogicText::name(Level level) {
    return std::array{tr("Easy"), tr("Medium"), tr("Hard"), tr("Expert"), tr("Extreme")}.at(
        static_cast<std::size_t>(level));
}

QStringList LogicText::symmetryNames() {
    return {tr("Rotational"), tr("Mirror"), tr("Diagonal"), tr("No symmetry")};
}

QString LogicText::brief(Rating rating) {
    return name(rating.level()) + ' ' + rating.toString().c_str();
}

QString LogicText::describe(Grade grade) {
    return brief(grade.rating) + " · " + name(grade.technique);
}

QString LogicText::describe(const Review& review) {
    if (review.puzzleIsBroken())
        return tr("The puzzle itself has no solution, whatever is entered: something that it gives "
                  "is wrong.");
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
