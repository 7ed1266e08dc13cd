#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <string_view>

namespace lowbit {

/// How the search chooses what to try next.
///
/// The strategies up to ExactCover are listed from the simplest to the cleverest, and code may
/// compare them with `<`. Where the rule leaves a tie between cells, the first cell in reading
/// order wins.
enum class Strategy : std::uint8_t {
    /// Fills the first empty cell in reading order.
    Sequential,
    /// Forward checking: like Sequential, but backtracks as soon as any cell has no candidate.
    Forward,
    /// Minimum remaining values: fills the cell that has the fewest candidates.
    Mrv,
    /// Like Mrv, but if the tied cells have two or more candidates, it chooses the cell with the
    /// most empty peers.
    Degree,
    /// Least constraining value: chooses the cell like Degree, and first tries the digit that the
    /// fewest empty peers have as a candidate.
    Lcv,
    /// Like Mrv, but also notices a digit that has one place left in a unit, or no place.
    Singles,
    /// Chooses whichever has the fewest candidates: a cell, or a digit that a unit still needs.
    ExactCover,
    /// Like Mrv, but first removes the candidates that arc consistency rules out (see arcs.h).
    ArcConsistency,
    /// Not a real strategy: it marks a search that repeats the steps of another program's log. It
    /// is not listed in `strategyTable`.
    Log,
};

/// A strategy and its name.
struct StrategyRow {
    Strategy id;
    std::string_view keyword; ///< The name that `--strategy` takes on the command line.
};

/// Every strategy that can solve a puzzle, in the order of the enumeration.
inline constexpr auto strategyTable = std::to_array<StrategyRow>({
    {Strategy::Sequential, "sequential"},
    {Strategy::Forward, "forward"},
    {Strategy::Mrv, "mrv"},
    {Strategy::Degree, "degree"},
    {Strategy::Lcv, "lcv"},
    {Strategy::Singles, "singles"},
    {Strategy::ExactCover, "exact-cover"},
    {Strategy::ArcConsistency, "arc-consistency"},
});

/// The strategies that are run for a comparison if nobody has chosen any. Arc consistency is left
/// out, because each of its steps takes many times as long.
inline constexpr std::span usualStrategies = std::span(strategyTable).first<7>();

/// Returns the strategy's item in `strategyTable`. The strategy must not be Strategy::Log.
constexpr const StrategyRow& rowOf(Strategy strategy) {
    return strategyTable.at(static_cast<std::size_t>(strategy));
}

/// Returns the strategy that has this keyword, or nothing if the keyword is unknown.
constexpr std::optional<Strategy> strategyNamed(std::string_view keyword) {
    for (const StrategyRow& row : strategyTable)
        if (row.keyword == keyword)
            return row.id;
    return std::nullopt;
}

} // namespace lowbit
