#include "ui/collection/verdict_tally.h"

#include "core/wording/board_text.h"

namespace lowbit {

QString VerdictTally::describe() const {
    if (flawed() == 0)
        return unique == 1 ? tr("The puzzle has one solution.")
                           : tr("Solved all %1 puzzles.").arg(BoardText::number(unique));
    QStringList sentences{
        tr("Solved %1 of %2.")
            .arg(BoardText::number(unique), BoardText::number(unique + flawed()))};
    for (const auto& [count, pattern] :
         {std::pair(several, tr("Several solutions: %1.")), std::pair(none, tr("No solution: %1.")),
          std::pair(unreadable, tr("Unreadable: %1."))})
        if (count > 0)
            sentences << pattern.arg(BoardText::number(count));
    return sentences.join(u' ');
}

} // namespace lowbit
