#include "core/replay/log_line.h"

#include <algorithm>
#include <array>
#include <string_view>

namespace lowbit {
namespace {

/// What a word means in a step.
enum class Word : std::uint8_t { Other, Place, Undo, Row, Column, Digit, Where, Depth, Filler };

Word meaningOf(QStringView text) {
    using enum Word;
    using Entry = std::pair<std::string_view, Word>;
    static constexpr auto words = [] {
        // clang-format off
        auto table = std::to_array<Entry>({
            {"place", Place}, {"placed", Place}, {"placing", Place}, {"set", Place},
            {"setting", Place}, {"try", Place}, {"tried", Place}, {"trying", Place},
            {"put", Place}, {"putting", Place}, {"assign", Place}, {"assigned", Place},
            {"assigning", Place}, {"guess", Place}, {"guessed", Place}, {"guessing", Place},
            {"fill", Place}, {"filled", Place}, {"filling", Place}, {"push", Place},
            {"undo", Undo}, {"undoing", Undo}, {"undid", Undo}, {"backtrack", Undo},
            {"backtracked", Undo}, {"backtracking", Undo}, {"remove", Undo}, {"removed", Undo},
            {"removing", Undo}, {"unset", Undo}, {"unplace", Undo}, {"unassign", Undo},
            {"clear", Undo}, {"erase", Undo}, {"revert", Undo}, {"pop", Undo},
            {"r", Row}, {"row", Row}, {"i", Row}, {"y", Row},
            {"c", Column}, {"col", Column}, {"column", Column}, {"j", Column}, {"x", Column},
            {"d", Digit}, {"digit", Digit}, {"v", Digit}, {"val", Digit}, {"value", Digit},
            {"n", Digit}, {"num", Digit}, {"number", Digit}, {"k", Digit},
            {"at", Where}, {"in", Where}, {"into", Where}, {"on", Where}, {"from", Where},
            {"depth", Depth}, {"level", Depth},
            {"cell", Filler}, {"pos", Filler}, {"position", Filler}, {"to", Filler},
            {"with", Filler}, {"grid", Filler}, {"board", Filler},
        });
        // clang-format on
        std::ranges::sort(table);
        return table;
    }();

    std::array<char, 12> lower{};
    if (text.size() > std::ssize(lower))
        return Other;
    std::ranges::transform(text, lower.begin(), [](QChar letter) {
        return static_cast<char>(letter.toLatin1() | 0x20);
    });
    const std::string_view word(lower.data(), static_cast<std::size_t>(text.size()));
    const auto* found = std::ranges::lower_bound(words, word, {}, &Entry::first);
    return found != words.end() && found->first == word ? found->second : Other;
}

/// Takes the next run of letters or of digits off the front of the text. Empty at its end.
QStringView takeToken(QStringView& text) {
    const auto* start =
        std::ranges::find_if(text, [](QChar one) { return one.isLetterOrNumber(); });
    const auto* end = std::find_if(start, text.end(), [start](QChar one) {
        return start->isDigit() ? !one.isDigit() : !one.isLetter();
    });
    text = QStringView(end, text.end());
    return {start, end};
}

/// The numbers after a verb, each with the word before it.
struct Operands {
    std::array<std::uint8_t, 3> values{};
    std::array<Word, 3> labels{};
    std::size_t count = 0;
    bool digitFirst = false; ///< "4 at (1, 3)"
    bool isName = false;     ///< "r1c3"
    bool endsInProse = false;

    explicit Operands(QStringView text) {
        Word label = Word::Filler;
        while (count < values.size()) {
            const QStringView token = takeToken(text);
            if (token.isEmpty())
                return;
            if (token.front().isDigit()) {
                add(token, std::exchange(label, Word::Filler));
                continue;
            }
            const Word word = meaningOf(token);
            if (word == Word::Other || word == Word::Place || word == Word::Undo) {
                endsInProse = true;
                return;
            }
            digitFirst |= count == 1 && word == Word::Where;
            isName |= word == Word::Column && token.size() == 1 && token.begin()[-1].isDigit();
            label = word;
        }
    }

    void add(QStringView token, Word label) {
        if (label == Word::Depth)
            return;
        int value = 0;
        for (const QChar digit : token)
            value = std::min<int>(10 * value + digit.digitValue(), LoggedStep::largest);
        labels[count] = label;
        values[count++] = static_cast<std::uint8_t>(value);
    }

    /// Takes the number with that label out, or else the one at `position`.
    std::uint8_t take(Word label, std::size_t position) {
        const auto labelled =
            static_cast<std::size_t>(std::ranges::find(labels, label) - labels.begin());
        const std::size_t at = labelled < count ? labelled : position;
        const std::uint8_t value = values[at];
        --count;
        for (std::size_t next = at; next < count; ++next) {
            values[next] = values[next + 1];
            labels[next] = labels[next + 1];
        }
        return value;
    }
};

std::optional<LoggedStep> stepAfter(Word verb, QStringView rest, bool placesByIndex) {
    Operands numbers(rest);
    LoggedStep step{.isUndo = verb == Word::Undo};
    const bool hasRow = numbers.labels[0] == Word::Row || numbers.labels[0] == Word::Column;
    const bool byIndex = numbers.count < 3 && !hasRow && (placesByIndex || !step.isUndo);
    if (numbers.endsInProse && (numbers.count < 2 || (!step.isUndo && !placesByIndex)))
        return std::nullopt;
    if (!step.isUndo && numbers.count < (byIndex ? 2U : 3U))
        return std::nullopt;

    if (numbers.count == (byIndex ? 2U : 3U)) {
        step.digit = numbers.take(Word::Digit, numbers.digitFirst ? 0 : numbers.count - 1);
        step.isUndo |= step.digit == 0; // Which is how many programs clear a cell.
    }
    if (numbers.count == 2) {
        step.place = numbers.isName ? LoggedStep::Place::Name : LoggedStep::Place::Numbers;
        step.row = numbers.take(Word::Row, 0);
        step.column = numbers.values[0];
    } else if (numbers.count == 1 && byIndex) {
        step.place = LoggedStep::Place::Index;
        step.row = numbers.values[0];
    }
    return step;
}

} // namespace

std::optional<LoggedStep> stepIn(QStringView line, bool placesByIndex) {
    QStringView rest = line;
    bool afterWord = false;
    for (QStringView token = takeToken(rest); !token.isEmpty(); token = takeToken(rest)) {
        const Word word = token.front().isDigit() ? Word::Other : meaningOf(token);
        if (word == Word::Place || word == Word::Undo) {
            const std::optional<LoggedStep> step = stepAfter(word, rest, placesByIndex);
            // "Solving by backtracking" is no undo, but "Dead end, backtracking" is.
            const bool inSentence =
                afterWord && QStringView(line.begin(), token.begin()).trimmed().back().isLetter() &&
                !QStringView(line.begin(), token.begin()).toString().isUpper();
            if (step && (step->place != LoggedStep::Place::None || !inSentence))
                return step;
        }
        afterWord = !token.front().isDigit();
    }
    return std::nullopt;
}

} // namespace lowbit
