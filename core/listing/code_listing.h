#pragma once

// The recursion that a student would write for each strategy. The text that is shown, saved and
// tested is put together from the same parts, which are in resources/listings.

#include "core/search/phase.h"
#include "core/search/strategies.h"

#include <QByteArray>
#include <QString>

#include <vector>

namespace lowbit {

enum class Language : std::uint8_t { Cpp, Python, Pseudocode };

/// As the command line spells them, in the order of the enumeration.
inline constexpr auto languageKeywords =
    std::array<std::string_view, 3>{"cpp", "python", "pseudocode"};

struct CodeLine {
    QString text;
    std::optional<Phase> phase;
};

/// solve(), with one line for each phase, then a blank line and the strategy's own functions.
std::vector<CodeLine> shownListing(Strategy strategy, Language language);

/// The whole program.
QByteArray wholeListing(Strategy strategy, Language language);

} // namespace lowbit
