#pragma once

// A variant is a Sudoku with other rules, such as killer or diagonal Sudoku. This code looks for
// signs of a variant in a text, because solving a variant by the classic rules would give
// misleading answers.

#include "core/formats/record.h"

namespace lowbit {

inline constexpr auto jigsaw = "jigsaw";

/// A "sign" is a piece of text which suggests that a puzzle is a variant. The kinds are listed from
/// the weakest evidence to the strongest.
struct VariantSign {
    enum class Kind : std::uint8_t {
        Mention, ///< A name in a sentence, which may be about some other puzzle.
        Name,    ///< A title such as "Sudoku X", a web address, or `"type": "killer"`.
        Rules,   ///< An extra rule, such as `cage 15: r1c3 r1c4`. It may stand below its puzzle.
    };
    Kind kind = Kind::Mention;
    QString name{};
    LineNumber line = 0;
};

std::optional<VariantSign> variantSignIn(QStringView text, LineNumber line);

/// Returns the rules that a variant's name stands for, or nothing if Lowbit does not have them.
std::optional<Rules> rulesNamed(const QString& name);

/// Follows the text between the puzzles, and works out which puzzles each sign applies to.
class VariantTracker {
public:
    /// Reads a heading, a comment or a line of code. Returns a sign only if the line gives extra
    /// rules for the puzzle above it. `followsPuzzle` says whether there is such a puzzle. Any
    /// other sign is kept for signFor().
    std::optional<VariantSign> addLine(QStringView text, LineNumber line, bool followsPuzzle);
    /// Returns the sign that applies to the puzzle that starts at this line.
    std::optional<VariantSign> signFor(LineNumber line);
    /// Returns the latest sign, which may apply to the next puzzle.
    const std::optional<VariantSign>& sign() const { return sign_; }

private:
    void countHeading(QStringView text);

    std::optional<VariantSign> sign_;
    int headingsAfterSign_ = 0;
    bool hasPuzzles_ = false;
    /// True if the sign stands above a numbered heading such as "Puzzle 1". The sign then applies
    /// to the whole numbered list.
    bool headsNumberedList_ = false;
};

} // namespace lowbit
