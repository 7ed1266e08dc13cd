#pragma once

// A listing is the source text of the recursive solver that a student would write for a strategy.
// The listings that are shown, saved and tested are all put together from the same parts, which are
// the files in resources/listings.

#include "core/search/phase.h"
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

/// One line of a listing.
struct CodeLine {
    QString text;
    std::optional<Phase> phase; ///< It is empty unless the line is tagged with a phase.
};

/// Returns the listing for the code pane: solve(), which has one line for each Phase, followed by
/// the strategy's own functions.
std::vector<CodeLine> shownListing(Strategy strategy, Language language);

/// Returns the complete program as UTF-8 text. The C++ and Python programs are ready to run.
QByteArray wholeListing(Strategy strategy, Language language);

} // namespace lowbit
