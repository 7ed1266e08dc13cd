#pragma once

// The files in resources/listings are written once for all boards. Where a program needs a fact
// about its board, the file has a word that starts with `$`. On the classic board, for example,
//
//     for (int cell = 0; cell < $cells; ++cell)    becomes    for (int cell = 0; cell < 81; ++cell)
//
// So a listing has plain numbers, like a program that a student wrote for that one board.

#include "core/listing/code_listing.h"

#include <QHash>

namespace lowbit {

/// The facts about one board and one goal, written in one language. board_facts.cpp lists them.
class BoardFacts {
public:
    BoardFacts(const Board& board, Language language, Goal goal = Goal::FirstSolution);

    /// Returns the text with each `$word` replaced by its fact. A fact may have several lines.
    QString fillIn(const QString& text) const;

private:
    QHash<QString, QString> facts_;
};

} // namespace lowbit
