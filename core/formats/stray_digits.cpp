#include "core/formats/stray_digits.h"

#include <QRegularExpression>

#include <algorithm>

namespace lowbit {
namespace {

constexpr qsizetype fewWords = 3;
/// A "run" is a group of consecutive lines that may hold a puzzle (see stray_digits.h). A run may
/// have this many different words if each cell has its own line, as in
/// `{row: 0, col: 2, value: 4}`. Most other runs may have only `fewWords` different words.
constexpr qsizetype mostWords = 8;

} // namespace

std::optional<StrayDigits::Run> StrayDigits::add(const TextLine& line) {
    static const QRegularExpression word(R"(\p{L}+)");
    static const QRegularExpression notCells(
        R"(r\d+c\d|(\b[a-i][1-9]\W+){3})"      // Names of cells: "(1=2)r1c1", "A1, A2, A3"
        R"(|\d{4}[-/]\d\d[-/]\d\d|\d:\d\d:\d)" // A date or a time of day
        R"(|(?<![\d.])\d+\.\d+ ?([mun]?s|sec\w*|%)(?!\w))", // A measurement: "0.12 ms"
        QRegularExpression::CaseInsensitiveOption);
    const QString text = line.plain().left(longestRow);
    QSet<QString> words;
    for (auto match = word.globalMatch(text); match.hasNext() && words.size() <= mostWords;)
        words << match.next().captured().toLower();
    const qsizetype newWords = (words - words_).size();
    const bool isProse =
        newWords > 0 && std::ranges::none_of(text, [](QChar one) { return one.isDigit(); });
    if (words.size() > mostWords || isProse || text.contains(notCells))
        return finish();

    // One empty line or border may stand between two lines of a run. A line continues the run only
    // if it adds no words, or very few words, that the run does not have yet.
    const bool continues =
        first_ != 0 && line.number() <= last_ + 2 &&
        (newWords == 0 || words_.size() + newWords <= (newWords == 1 ? mostWords : fewWords));
    const std::optional<Run> ended = continues ? std::nullopt : finish();
    first_ = continues ? first_ : line.number();
    last_ = line.number();
    words_ |= words;
    count(text);
    return ended;
}

void StrayDigits::count(const QString& text) {
    // Matches a line that has some digit twice. A lone digit at the start is a row's label, so it
    // does not count.
    static const QRegularExpression digitTwice(
        R"(^\D*+\d?+(?=\D).*([1-9]).*\1|^\D*+(?=\d\d).*([1-9]).*\2)");
    // Matches a line whose numbers all have one digit, or all have three digits. It also matches a
    // damaged one-line puzzle with '#' for its blanks.
    static const QRegularExpression loneOrTriples(
        R"(^(\D*+\d(?!\d))*+\D*$|^(\D*+[1-9]{3}(?!\d))*+\D*$|^\W*[#1-9]{60,}$)");
    const auto clues = std::ranges::count_if(text, isDigit1To9);
    linesWithClues_ += clues > 0 ? 1 : 0;
    clues_ += clues;
    others_ += std::ranges::count_if(
        text, [](QChar one) { return !isDigit1To9(one) && !one.isLetter() && !one.isSpace(); });
    areRows_ = areRows_ && clues <= 10 && !text.contains(digitTwice);
    areCells_ = areCells_ && text.contains(loneOrTriples);
}

bool StrayDigits::hasEnough() const {
    // The shortest way to write a puzzle takes three characters for each clue: row, column and
    // digit.
    constexpr qsizetype fewestCharacters = 3 * qsizetype{fewestCluesOfAPuzzle};
    return clues_ >= fewestCluesOfAPuzzle && clues_ + others_ >= fewestCharacters &&
           (words_.size() <= fewWords || linesWithClues_ >= fewestCluesOfAPuzzle ||
            (areCells_ && clues_ >= fewestCharacters));
}

std::optional<StrayDigits::Run> StrayDigits::finish() {
    // A grid of nine rows may have some rows without a clue, so six lines with clues are accepted
    // as a grid. A list of triples (row, column and digit) has three digits for each clue, so it
    // needs more digits than a grid.
    const bool areNineRows =
        areRows_ && linesWithClues_ >= 6 && (linesWithClues_ <= 9 || linesWithClues_ % 9 == 0);
    const bool areTriples =
        areCells_ && (clues_ >= 2 * fewestCluesOfAPuzzle || linesWithClues_ <= 2);
    const std::optional<Run> run =
        hasEnough() ? std::optional(Run{first_, areNineRows || areTriples}) : std::nullopt;
    if (first_ != 0)
        *this = {};
    return run;
}

} // namespace lowbit
