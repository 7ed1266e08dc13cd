#pragma once

// A listing is the source text of the recursive solver that a student would write for a strategy.
// The listings that are shown, saved and tested are all put together from the same parts, which are
// the files in resources/listings. All boards share these parts: a word such as `$cells` in a part
// is replaced with a fact about the board (see board_facts.h).

#include "core/board/board.h"
#include "core/search/phase.h"
#include "core/search/step.h"
#include "core/search/strategies.h"

#include <QByteArray>
#include <QString>

#include <vector>

namespace lowbit {

/// The language in which a listing is written.
enum class Language : std::uint8_t { Cpp, Python, Pseudocode };

/// The name of each language on the command line, in the order of the enumeration. It is also the
/// name of the language's folder in resources/listings.
inline constexpr auto languageKeywords =
    std::array<std::string_view, 3>{"cpp", "python", "pseudocode"};

/// Returns whether the strategy has a listing in ListingStyle::Plain too.
constexpr bool hasPlainListing(Strategy strategy) {
    return strategy == Strategy::Sequential || strategy == Strategy::Mrv;
}

/// One line of a listing.
struct CodeLine {
    QString text;
    /// The step of solve() that this line carries out, if any. See core/search/phase.h.
    std::optional<Phase> phase;
};

/// Returns the listing that the window shows: the function solve(), followed by the strategy's own
/// functions. solve() has one line for each Phase that its style has.
std::vector<CodeLine> shownListing(Strategy strategy, Language language, const Board& board,
                                   ListingStyle style = ListingStyle::Bitmask,
                                   Goal goal = Goal::FirstSolution);

/// Returns the complete program as UTF-8 text. The C++ and Python programs are ready to run, and
/// solve puzzles on this board. The board must have no faulty regions. With Goal::AllSolutions,
/// the program prints the number of solutions.
QByteArray wholeListing(Strategy strategy, Language language, const Board& board,
                        ListingStyle style = ListingStyle::Bitmask,
                        Goal goal = Goal::FirstSolution);

/// Returns a C++ or Python program that reads and prints classic puzzles, and in which a learner
/// has to write the search.
QByteArray starterProgram(Language language);

} // namespace lowbit
