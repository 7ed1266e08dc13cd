#pragma once

#include "core/formats/lines.h"

#include <QSet>

namespace lowbit {

/// Watches the lines that no layout takes, for a puzzle that is written in some unknown way.
///
/// Prose has digits too, but among many different words. A puzzle has its digits among punctuation,
/// or among a few repeated words, as in `row[1] = 502301060;`.
class StrayDigits {
public:
    /// Consecutive lines that use the same few words and have enough digits for a puzzle.
    struct Run {
        LineNumber first = 0;
        bool looksLikePuzzle = false; ///< If false, the lines are more likely a table of numbers.
    };

    /// Takes a line that no layout took. Returns the run above it, if this line ends that run.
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
    qsizetype others_ = 0; ///< Zeros and punctuation, which may be blanks or separators.
    bool areRows_ = true;  ///< No line has a digit twice, apart from a label.
    bool areCells_ = true; ///< Every number is a lone digit, or every number is a triple.
};

} // namespace lowbit
