#include "core/replay/log_line.h"

#include <QRegularExpression>

#include <algorithm>
#include <array>
#include <string_view>

namespace lowbit {
namespace {

/// What a word means in a line of a log, which is the output of a user's solver program. Words of
/// the kinds from Row to Means may come between the numbers of a step. isLabel() tests for that
/// range, so keep these values together.
enum class Word : std::uint8_t {
    Other,   ///< A word that is not in the vocabulary.
    Number,  ///< A sequence of digits.
    Place,   ///< A verb that announces a placement.
    Undo,    ///< A verb that announces an undo.
    Row,     ///< The next number is the row.
    Column,  ///< The next number is the column.
    Digit,   ///< The next number is the digit.
    Where,   ///< The cell follows, as in "4 at (1, 3)".
    Filler,  ///< The word says nothing about the next number.
    Counter, ///< The next number is not part of the step, as in "depth 12".
    Means,   ///< An undo verb after this word is not a step, as in "Solved by backtracking".
    List,    ///< A later placement verb is not a step, as in "Candidates to try: 1 2 4".
    Tally,   ///< The line is a statistic and not a step, as in "Undo count: 5".
};

/// The words that have each meaning. Every word must be followed by a space, even the last word of
/// a string.
constexpr auto vocabulary = std::to_array<std::pair<Word, std::string_view>>({
    {Word::Place, "place placed placing set setting try tried trying put putting assign assigned "
                  "assigning guess guessed guessing fill filled filling push "},
    {Word::Undo, "undo undoing undid back backtrack backtracked backtracking remove removed "
                 "removing unset unplace unassign clear erase reset revert pop "},
    {Word::Row, "r row i "},
    {Word::Column, "c col column j "},
    {Word::Digit, "d digit v val value n num number k "},
    {Word::Where, "at in into on from for "},
    {Word::Filler, "cell pos position to x y "},
    {Word::Counter, "depth level step "},
    {Word::Means, "by with using "},
    {Word::List, "candidate candidates option options possible choices "},
    {Word::Tally, "count total stats times calls "},
});

/// A word of up to twelve letters, packed into a number with five bits for each letter. Upper case
/// and lower case give the same number.
using Spelling = std::uint64_t;

/// Returns the spelling with one more letter at its end.
constexpr Spelling withLetter(Spelling start, char16_t letter) {
    return start << 5 | (letter & 0x1FU);
}

/// The vocabulary as a hash table that is built at compile time. Looking up a word must be fast,
/// because a log may have a hundred million words.
class Dictionary {
public:
    constexpr Dictionary() {
        for (const auto& [word, texts] : vocabulary) {
            Spelling spelling = 0;
            for (const char letter : texts) {
                if (letter == ' ')
                    entries_[slotOf(spelling)] = {spelling, word};
                spelling = letter == ' ' ? 0 : withLetter(spelling, static_cast<char16_t>(letter));
            }
        }
    }
    constexpr Word operator[](Spelling spelling) const { return entries_[slotOf(spelling)].second; }

private:
    static constexpr std::size_t size = 509;

    /// Returns the slot that holds the word, or else the empty slot where the word would go.
    constexpr std::size_t slotOf(Spelling spelling) const {
        std::size_t slot = spelling % size;
        while (entries_[slot].first != 0 && entries_[slot].first != spelling)
            slot = (slot + 1) % size;
        return slot;
    }

    std::array<std::pair<Spelling, Word>, size> entries_{};
};

/// A word, which is a sequence of ASCII letters, or a number, which is a sequence of digits.
struct Lexeme {
    QStringView text{}; ///< This is empty if the line has no more words or numbers.
    Word word = Word::Other;
    int number = 0; ///< A number above 999 is stored as 999.
};

/// Returns the next word or number, and removes it and everything before it from the text.
inline Lexeme takeLexeme(QStringView& text) {
    static constexpr Dictionary dictionary;
    const auto isDigit = [](char16_t c) { return c >= u'0' && c <= u'9'; };
    const auto isLetter = [](char16_t c) { return (c | 0x20) >= u'a' && (c | 0x20) <= u'z'; };
    const char16_t* at = text.utf16();
    const char16_t* end = at + text.size();
    while (at != end && !isDigit(*at) && !isLetter(*at))
        ++at;
    const char16_t* start = at;
    Lexeme lexeme;
    if (at != end && isDigit(*at)) {
        int number = 0;
        for (; at != end && isDigit(*at); ++at)
            number = std::min(10 * number + (*at - u'0'), 999);
        lexeme = {.word = Word::Number, .number = number};
    } else {
        Spelling spelling = 0;
        for (; at != end && isLetter(*at); ++at)
            spelling = withLetter(spelling, *at);
        lexeme.word = at - start <= 12 ? dictionary[spelling] : Word::Other;
    }
    lexeme.text = {start, at};
    text = {at, end};
    return lexeme;
}

/// Returns the value of the digit that a word of one letter stands for, or nothing. `rest` is the
/// text after the word. The letter after the board's last one counts too, so that it can be
/// reported.
std::optional<int> valueOfLetter(QStringView word, QStringView rest, Symbols symbols) {
    // Letters such as C and D are also labels, as in "R1C3", "C=3" and "C[3]". A small letter is a
    // digit only at the end of its line.
    static const QRegularExpression label(R"(^(\d|\[|\s*=\s*'?\w))");
    if (word.size() != 1 || symbols == Symbols::Numbers || rest.contains(label) ||
        (word.front().isLower() && !takeLexeme(rest).text.isEmpty()))
        return std::nullopt;
    const int value =
        digitOf("A", symbols).value().value() + word.front().toUpper().unicode() - u'A';
    return value <= largestSize + 1 ? std::optional(value) : std::nullopt;
}

/// The numbers that follow a verb, at most three. A number's label is the word just before it.
struct Operands {
    std::array<int, 3> values{};
    std::array<Word, 3> labels{};
    std::size_t count = 0;
    /// The digit, if it is not written as a number. It is 0 for a blank. Only boards with more than
    /// nine digits have this.
    std::optional<int> symbol{};
    bool digitFirst = false; ///< The digit comes before the cell, as in "4 at (1, 3)".
    bool isName = false;     ///< The cell is written like "r1c3".
    bool isNoStep = false;   ///< The numbers are a date, a time or a total.
    /// The kind of word at which reading stopped before three numbers were found. It is Filler if
    /// no word stopped the reading.
    Word ending = Word::Filler;

    Operands(QStringView text, const Board& board) {
        Word label = Word::Filler;
        while (count + (symbol ? 1 : 0) < values.size() && ending == Word::Filler) {
            if (board.size() > 9 && takeSymbol(text, board.symbols()))
                continue;
            const char16_t* gapStart = text.utf16();
            const auto [token, word, number] = takeLexeme(text);
            if (token.isEmpty())
                return;
            const QStringView gap(gapStart, token.utf16());
            if (word == Word::Number) {
                // A long number such as 2026, or a decimal such as 0.012, is not part of a step.
                isNoStep |=
                    label != Word::Counter && (token.size() > 3 || (count == 1 && gap == u"."));
                digitFirst |=
                    count == 1 && gap.size() > 1 && (gap.endsWith(u'(') || gap.contains(u'@'));
                add(number, gap.endsWith(u'#') ? Word::Counter : label);
                label = Word::Filler;
            } else if (isLabel(word) || text.startsWith(u'[')) {
                // Any word before a '[' is accepted as the name of an array, as in "a[0][2] = 4".
                digitFirst |= count == 1 && word == Word::Where;
                isName |= word == Word::Column && count == 1 && gap.isEmpty();
                label = word;
            } else {
                ending = word;
            }
        }
        // In "try (0, 2), 3 candidates", the 3 is a count and not a digit to place.
        if (count == values.size() && text.size() > 6 && takeLexeme(text).word == Word::List &&
            takeLexeme(text).text.isEmpty())
            isNoStep = true;
    }

    bool hasRow() const { return labels[0] == Word::Row || labels[0] == Word::Column; }
    static bool isLabel(Word word) { return word >= Word::Row && word <= Word::Means; }

    /// If the text goes on with a letter for a digit, or ends with "-" or "-1" for a blank, this
    /// function removes that and returns true.
    bool takeSymbol(QStringView& text, Symbols symbols) {
        static const QRegularExpression blank(R"(^[\s\])=:,'"]+-1?[\s'")]*$)");
        if (symbol)
            return false;
        QStringView rest = text;
        const Lexeme next = takeLexeme(rest);
        if (count > 0 && text.contains(blank))
            symbol = 0;
        else if (next.word != Word::Number)
            symbol = valueOfLetter(next.text, rest, symbols);
        if (symbol)
            text = rest;
        return symbol.has_value();
    }

    void add(int number, Word label) {
        if (label == Word::Counter)
            return;
        labels[count] = label;
        values[count++] = number;
    }

    /// Removes and returns the number that has this label. If no number has the label, it takes the
    /// number at `position`.
    int take(Word label, std::size_t position) {
        const auto labelled =
            static_cast<std::size_t>(std::ranges::find(labels, label) - labels.begin());
        const std::size_t at = labelled < count ? labelled : position;
        const int value = values[at];
        --count;
        for (std::size_t next = at; next < count; ++next) {
            values[next] = values[next + 1];
            labels[next] = labels[next + 1];
        }
        return value;
    }
};

/// Gives the step its cell, from the numbers that are left after the digit.
LoggedStep withCell(LoggedStep step, Operands& numbers, bool byIndex) {
    const auto limited = [](int number) {
        return static_cast<std::uint8_t>(std::min(number, LoggedStep::largest));
    };
    if (numbers.count == 2) {
        step.place = numbers.isName ? LoggedStep::Place::Name : LoggedStep::Place::Numbers;
        step.row = limited(numbers.take(Word::Row, 0));
        step.column = limited(numbers.values[0]);
    } else if (numbers.count == 1 && byIndex) {
        step.place = LoggedStep::Place::Index;
        step.row = limited(numbers.values[0] % 256);
        step.column = limited(numbers.values[0] / 256);
    }
    return step;
}

/// Like stepAfter(), for a line whose digit is a letter or a blank. Its numbers then name the cell.
std::optional<LoggedStep> stepWithSymbol(Word verb, int symbol, Operands& numbers) {
    LoggedStep step{.isUndo = verb == Word::Undo || symbol == 0};
    step.setDigit(symbol);
    const bool isCutShort = numbers.ending != Word::Filler && !step.isUndo;
    if (numbers.isNoStep || numbers.ending == Word::Tally || isCutShort)
        return std::nullopt;
    step = withCell(step, numbers, !numbers.hasRow());
    return step.isUndo || step.place != LoggedStep::Place::None ? std::optional(step)
                                                                : std::nullopt;
}

/// Returns the step that a verb and the rest of its line describe, or nothing if they do not
/// describe a step.
std::optional<LoggedStep> stepAfter(Word verb, QStringView rest, bool placesByIndex,
                                    const Board& board) {
    Operands numbers(rest, board);
    if (numbers.symbol)
        return stepWithSymbol(verb, *numbers.symbol, numbers);
    LoggedStep step{.isUndo = verb == Word::Undo};
    const bool byIndex = numbers.count < 3 && !numbers.hasRow() && (placesByIndex || !step.isUndo);
    // "backtrack: 3" reports how many backtracks there were.
    const bool isCounter =
        numbers.count == 1 && !byIndex && (rest.startsWith(u':') || rest.startsWith(u'='));
    // In "set 1 of 3 puzzles", an unknown word shows that the numbers belong to a sentence.
    const bool isCutShort = numbers.ending != Word::Filler &&
                            (step.isUndo ? numbers.count == 1 && byIndex : !placesByIndex);
    if (numbers.isNoStep || numbers.ending == Word::Tally || isCounter || isCutShort)
        return std::nullopt;
    if (!step.isUndo && numbers.count < (byIndex ? 2U : 3U))
        return std::nullopt;

    if (numbers.count == (byIndex ? 2U : 3U)) {
        step.setDigit(numbers.take(Word::Digit, numbers.digitFirst ? 0 : numbers.count - 1));
        // Many programs clear a cell by placing a 0.
        const bool placesZero = !step.isUndo && step.digit == 0;
        step.notation =
            placesZero ? LoggedStep::Notation::PlacedZero : LoggedStep::Notation::Number;
        step.isUndo |= placesZero;
    }
    return withCell(step, numbers, byIndex);
}

} // namespace

QString withoutColours(QString printed) {
    static const QRegularExpression colour("\x1B\\[[0-9;]*[A-Za-z]");
    return printed.contains(u'\x1B') ? printed.remove(colour) : printed;
}

std::optional<LoggedStep> stepIn(QStringView line, bool placesByIndex, const Board& board) {
    QStringView rest = line;
    Word before = Word::Other;
    bool isList = false;
    for (Lexeme next = takeLexeme(rest); !next.text.isEmpty() && next.word != Word::Tally;
         before = next.word, next = takeLexeme(rest)) {
        isList |= next.word == Word::List;
        if (next.word == Word::Undo ? before == Word::Means : next.word != Word::Place || isList)
            continue;
        if (std::optional<LoggedStep> step = stepAfter(next.word, rest, placesByIndex, board)) {
            step->verb = (next.text.front().unicode() + 3 * next.text.size()) & 0x1F;
            return step;
        }
    }
    return std::nullopt;
}

} // namespace lowbit
