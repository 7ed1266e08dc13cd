#pragma once

#include "core/board/grid.h"

#include <QByteArray>
#include <QStringView>

#include <algorithm>
#include <limits>
#include <span>

namespace lowbit {

/// The ways in which a solver takes its puzzle. `inputFormTable` defines each of them.
enum class InputForm : std::uint8_t {
    Lines,
    Matrix,
    LinesWithoutEnd,
    Rows,
    Numbers,
    Commas,
    NumberLines,
    Euler,
    EulerFifty,
    CountAndRows,
    CountAndMatrices,
    CountAndNumbers,
    CountAndLines,
    SizeAndMatrix,
    Letters,
    CountAndLetters,
    Argument,
    RowArguments,
    LeetCode,
    BoardInSource,
};

/// How the puzzles are written for one form.
struct InputFormRow {
    /// What stands around the cells.
    enum class Frame : std::uint8_t {
        None,
        EndLine, ///< The line "end" follows the last puzzle.
        Count,   ///< The number of puzzles comes first.
        Size,    ///< The number 9 comes first.
        Titles,  ///< A line such as "Grid 01" comes before each puzzle.
    };
    static constexpr std::size_t many = std::numeric_limits<std::size_t>::max();

    InputForm id;
    std::string_view keyword; ///< The name in `--input` and in the settings.
    const char* betweenCells;
    const char* betweenRows;
    char blank; ///< The usual symbol for a blank.
    Frame frame;
    std::size_t mostPuzzles; ///< How many puzzles one run of the program can take.
    int size = 9;
    Symbols symbols = Symbols::Digits;
    const char* betweenPuzzles = "";

    /// Returns the board of the puzzles that this form can hold.
    Board board() const { return Board::of(size).value().withSymbols(symbols); }

    /// Returns the puzzles as text, with `blankSymbol` for each blank.
    QByteArray textOf(std::span<const Grid> puzzles, const QByteArray& blankSymbol) const;
};

/// Every form, in the order of the enumeration.
inline constexpr auto inputFormTable = [] {
    using enum InputForm;
    using enum InputFormRow::Frame;
    constexpr std::size_t many = InputFormRow::many;
    return std::to_array<InputFormRow>({
        {Lines, "lines", "", "", '.', EndLine, many},
        {Matrix, "matrix", " ", "\n", '0', None, 1},
        {LinesWithoutEnd, "lines-eof", "", "", '.', None, many},
        {Rows, "rows", "", "\n", '0', None, 1},
        {Numbers, "numbers", " ", " ", '0', None, 1},
        {Commas, "commas", ",", "\n", '0', None, 1},
        {NumberLines, "number-lines", "\n", "\n", '0', None, 1},
        {Euler, "euler", "", "\n", '0', Titles, 99},
        {EulerFifty, "euler-50", "", "\n", '0', Titles, 50},
        {CountAndRows, "count-rows", "", "\n", '0', Count, many},
        {CountAndMatrices, "count-matrix", " ", "\n", '0', Count, many},
        {CountAndNumbers, "count-numbers", " ", " ", '0', Count, many},
        {CountAndLines, "count-lines", "", "", '0', Count, many},
        {SizeAndMatrix, "size-matrix", " ", "\n", '0', Size, 1},
        {Letters, "letters", "", "\n", '-', None, many, 16, Symbols::Letters, "\n"},
        {CountAndLetters, "count-letters", "", "\n", '-', Count, many, 16, Symbols::Letters, "\n"},
        {Argument, "argument", "", "", '0', None, 1},
        {RowArguments, "row-arguments", "", " ", '.', None, 1},
        {LeetCode, "leetcode", "", "", '.', None, many},
        {BoardInSource, "source", "", "", '0', None, 1},
    });
}();

inline constexpr auto allInputForms = [] {
    std::array<InputForm, inputFormTable.size()> forms{};
    std::ranges::transform(inputFormTable, forms.begin(), &InputFormRow::id);
    return forms;
}();

constexpr const InputFormRow& rowOf(InputForm form) {
    return inputFormTable.at(static_cast<std::size_t>(form));
}

/// Returns whether Lowbit must add code to a source for this form. A command cannot have such a
/// form.
constexpr bool needsDriver(InputForm form) {
    return form == InputForm::LeetCode || form == InputForm::BoardInSource;
}

/// Returns whether the form is for 9 by 9 puzzles.
constexpr bool isClassic(InputForm form) {
    return rowOf(form).size == 9;
}

/// Returns whether the cells themselves are the program's arguments.
constexpr bool isArgument(InputForm form) {
    return form == InputForm::Argument || form == InputForm::RowArguments;
}

/// Returns the form that has this keyword, or nothing if the keyword is unknown.
std::optional<InputForm> inputFormNamed(QStringView keyword);

/// The details in which programs of the same form differ.
struct InputDetails {
    /// How the text of the puzzles reaches the program.
    enum class Route : std::uint8_t {
        Usual,         ///< On standard input, and in every file that the source names.
        FileArgument,  ///< In a file whose name is the program's argument.
        FileArguments, ///< The same, and a second argument names a file for the answers.
        TypedFileName, ///< In a file whose name the program reads from standard input.
        SizeArgument,  ///< As usual, and the program's argument is the number 9.
    };

    QByteArray blank{}; ///< The symbol for a blank. If this is empty, it is the form's usual one.
    Route route = Route::Usual;
    /// Project Euler's own file has no line break after its last row, and some programs rely on
    /// that.
    bool omitsLastLineBreak = false;
    /// What Lowbit types if the board is in the source, and the program asks something first.
    QByteArray reply{};

    friend bool operator==(const InputDetails&, const InputDetails&) = default;
};

} // namespace lowbit
