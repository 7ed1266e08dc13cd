#pragma once

#include "core/formats/lines.h"

#include <QSet>

namespace lowbit {

/// Examines the lines that fit no known layout, to detect a puzzle that is written in some unknown
/// way. The user can then be told that the puzzle was not read.
///
/// Ordinary text has digits too, but among many different words. A puzzle has its digits among
/// punctuation, or among a few repeated words, as in `row[1] = 502301060;`.
class StrayDigits {
public:
    /// A "run" is a group of consecutive lines that use the same few words. A run is reported only
    /// if it has enough digits for a puzzle.
    struct Run {
        LineNumber first = 0;
        bool looksLikePuzzle = false; ///< If false, the lines are more likely a table of numbers.
    };

    /// Adds a line that fits no layout. If this line ends the current run, and that run has enough
    /// digits for a puzzle, returns the run.
    std::optional<Run> add(const TextLine& line);
    std::optional<Run> finish();
    /// Whether the current run has enough digits for a puzzle.
    bool hasEnough() const;

private:
    void count(const QString& text);

    LineNumber first_ = 0;
    LineNumber last_ = 0;
    QSet<QString> words_;
    qsizetype linesWithClues_ = 0;
    qsizetype clues_ = 0;
    /// The number of zeros and punctuation characters, which may be blanks or separators.
    qsizetype others_ = 0;
    bool areRows_ = true;  ///< No line has a digit twice, apart from a row number at its start.
    bool areCells_ = true; ///< In each line, all numbers have one digit, or all have three digits.
};

} // namespace lowbit
