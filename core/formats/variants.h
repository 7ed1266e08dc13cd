#pragma once

// Signs that a puzzle has other rules than classic Sudoku, so that solving it would mislead.

#include "core/formats/record.h"

namespace lowbit {

inline constexpr auto jigsaw = "jigsaw";

struct VariantSign {
    enum class Kind : std::uint8_t {
        Mention, ///< In a sentence, which may be about some other puzzle.
        Name,    ///< A title such as "Sudoku X", a web address, or `"type": "killer"`.
        Rules,   ///< Such as `cage 15: r1c3 r1c4`. They may follow their puzzle.
    };
    Kind kind = Kind::Mention;
    QString name{};
    LineNumber line = 0;
};

std::optional<VariantSign> variantSignIn(QStringView text, LineNumber line);

/// Whether 81 symbols divide the board into nine connected regions that are not the boxes.
bool isRegionMap(QStringView symbols);

/// Follows the text between the puzzles, and knows which puzzles a sign in it speaks of.
class VariantWatch {
public:
    /// Takes a heading, a comment or a line of code. If it lists rules and `followsPuzzle`, they
    /// belong to that puzzle, and are returned.
    std::optional<VariantSign> see(QStringView text, LineNumber line, bool followsPuzzle);
    /// The sign above the puzzle that starts at this line.
    std::optional<VariantSign> signFor(LineNumber line);
    bool hasSign() const { return sign_.has_value(); }

private:
    void passHeading(QStringView text);

    std::optional<VariantSign> sign_;
    int headingsAfterSign_ = 0;
    bool hasPuzzles_ = false;
    bool numbersItsPuzzles_ = false; ///< Then the sign is the title of a list, above "Puzzle 1".
    QString regionLetters_;          ///< Of the last lines that were each nine letters.
};

} // namespace lowbit
