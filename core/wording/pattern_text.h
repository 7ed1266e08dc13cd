#pragma once

#include "core/board/position.h"
#include "core/generate/pattern.h"

#include <QCoreApplication>

namespace lowbit {

/// Explains why a pattern of clue positions cannot give a puzzle with one solution.
class PatternText {
    Q_DECLARE_TR_FUNCTIONS(PatternText)

public:
    static QString describe(CluePattern::Flaw flaw, const Board& board) {
        return std::array{tr("A puzzle needs at least %1 clues.").arg(fewestCluesOn(board)),
                          tr("Two rows of a band, or two columns of a stack, have no clue, so they "
                             "could be swapped."),
                          tr("With the fixed digits, there cannot be just one solution.")}
            .at(static_cast<std::size_t>(flaw));
    }
};

} // namespace lowbit
